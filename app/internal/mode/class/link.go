package class

import (
	"strconv"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/paper"
	"magicsquare/magic/puzzle"
)

// Link returns the keys that bring this sheet back.
func (s Settings) Link() link.Link {
	l := link.Link{}.WithInt(link.Order, s.Order).With(link.Kind, string(s.Kind)).With(link.Level, s.Level)
	if s.HideSum {
		l = l.With(link.Sum, "hidden")
	}
	l = l.WithInt(link.Count, s.Puzzles).WithInt(link.SheetVersions, s.Versions).
		With(link.Seed, strconv.FormatUint(s.Seed, 10)).WithInt(link.SheetGenerator, puzzle.Version).
		With(link.SheetPaper, string(s.Paper))
	if !s.Answers {
		l = l.With(link.SheetAnswers, "0")
	}
	return l.With(link.SheetTitle, s.PrintedTitle())
}

// Open returns the sheet that a link asks for, on the usual paper unless it names one.
// It leaves out the values that it cannot use, and returns them.
func Open(l link.Link, usual paper.Size) (Settings, []link.Fault) {
	s := New(usual)
	var faults []link.Fault
	for _, key := range []link.Key{
		link.SheetGenerator, link.Order, link.Kind, link.Level, link.Sum, link.Count,
		link.SheetVersions, link.Seed, link.SheetPaper, link.SheetAnswers, link.SheetTitle,
	} {
		if text := l.Get(key); text != "" {
			var ok bool
			if s, ok = s.With(key, text); !ok {
				faults = append(faults, link.Fault{Key: key, Value: text})
			}
		}
	}
	return s, faults
}

// With returns the settings with one of them changed, as a link writes it.
// If the value is bad, or leads to puzzles that are not offered, nothing changes.
func (s Settings) With(key link.Key, text string) (next Settings, ok bool) {
	next, ok = s, true
	var err error
	switch key {
	case link.SheetGenerator:
		ok = text == strconv.Itoa(puzzle.Version)
	case link.Order:
		next.Order, err = strconv.Atoi(text)
	case link.Kind:
		next.Kind, err = puzzle.ParseKind(text)
	case link.Level:
		next.Level = text
	case link.Sum:
		next.HideSum, ok = text == "hidden", text == "hidden" || text == "shown"
	case link.Count:
		next.Puzzles, err = strconv.Atoi(text)
	case link.SheetVersions:
		next.Versions, err = strconv.Atoi(text)
	case link.Seed:
		next.Seed, err = strconv.ParseUint(text, 10, 64)
	case link.SheetPaper:
		next.Paper = paper.Size(text)
		ok = next.Paper == paper.A4 || next.Paper == paper.Letter
	case link.SheetAnswers:
		next.Answers, ok = text == "1", text == "1" || text == "0"
	case link.SheetTitle:
		next.Title = text
	}
	if !ok || err != nil || !next.Offered() {
		return s, false
	}
	return next, true
}
