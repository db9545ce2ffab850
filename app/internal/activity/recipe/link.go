package recipe

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/puzzle"
)

// Values of sum= that name no sum.
const (
	HiddenSum = "hidden"
	ShownSum  = "shown"
)

// Link returns what Read reads.
func (r Recipe) Link() link.Link {
	l := link.Link{}.WithInt(link.Order, r.Order).With(link.Kind, string(r.Kind)).With(link.Level, r.LevelName())
	if r.HideSum {
		l = l.With(link.Sum, HiddenSum)
	}
	if r.Puzzles > 1 {
		l = l.WithInt(link.Count, r.Puzzles)
	}
	if l = l.WithSeed(r.Seed); r.OfSheet {
		l = l.WithInt(link.Generator, puzzle.Version)
	}
	return l
}

// Read reads a link that asks for puzzles. It leaves out the values that cannot
// be read, or that ask for a combination that is not offered.
func Read(l link.Link) (Recipe, []link.Fault) { return Default().With(l) }

// With is Read over other settings than the default ones.
func (r Recipe) With(l link.Link) (Recipe, []link.Fault) {
	var next Recipe
	fields := []link.Field{
		{Key: link.Generator, Read: func(text string) phrase.Phrase {
			if next.OfSheet = true; text != strconv.Itoa(puzzle.Version) {
				return phrase.Of("link.why.generator")
			}
			return nil
		}},
		link.Whole(link.Order, &next.Order, puzzle.MinOrder, puzzle.MaxOrder),
		{Key: link.Kind, Read: func(text string) phrase.Phrase {
			return link.OneOf(link.Kind, &next.Kind, puzzle.Kinds()...).Read(strings.ToLower(text))
		}},
		link.Whole(link.Count, &next.Puzzles, 1, puzzle.MaxPuzzles),
		{Key: link.Level, Read: next.readLevel},
		link.Switch(link.Sum, &next.HideSum, HiddenSum, ShownSum),
		link.SeedOf(&next.Seed),
	}
	for i, field := range fields {
		fields[i].Read = func(text string) (why phrase.Phrase) {
			next = r
			if why = field.Read(text); why == nil {
				why = next.Refusal()
			}
			if why == nil {
				r = next
			}
			return why
		}
	}
	faults := l.Read(fields...)
	return r, faults
}

func (r *Recipe) readLevel(text string) phrase.Phrase {
	level, err := puzzle.ParseLevel(text)
	if r.Level, r.Rising = level, text == Rising; err != nil && !r.Rising {
		return link.NotOneOf[any](puzzle.Easy, puzzle.Medium, puzzle.Hard, Rising)
	}
	return nil
}
