package fill

import (
	"slices"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// MaxOrder is the largest grid that a link may set as a puzzle.
const MaxOrder = 20

// between separates the puzzles of a set within one value of a link.
const between = ":"

// A Sheet is one puzzle or several, as a link sets them.
type Sheet struct {
	Settings Settings // for making others like them
	Graded   bool     // the level in Settings is that of these puzzles
	Puzzles  []*Puzzle
}

// Link carries the grids and their rules. A value that all the puzzles share is written once.
func (s Sheet) Link() link.Link {
	each := func(text func(*Puzzle) string) []string {
		texts := make([]string, len(s.Puzzles))
		for i, p := range s.Puzzles {
			texts[i] = text(p)
		}
		return texts
	}
	shared := func(text func(*Puzzle) string) string {
		if distinct := slices.Compact(each(text)); len(distinct) == 1 {
			return distinct[0]
		}
		return strings.Join(each(text), between)
	}
	l := link.Link{}.
		With(link.Grid, strings.Join(each(func(p *Puzzle) string { return link.GridText(p.Clues, p.Style) }), between)).
		With(link.Numbers, shared(func(p *Puzzle) string { return p.Rule.Numbers.String() })).
		With(link.Sum, shared(func(p *Puzzle) string {
			if p.Rule.Sum == nil {
				return ""
			}
			return p.Rule.Sum.Text(p.Style)
		}))
	if s.Settings.Kind != puzzle.Normal {
		l = l.With(link.Kind, string(s.Settings.Kind))
	}
	if s.Graded {
		l = l.With(link.Level, s.Settings.LevelName())
	}
	if len(s.Puzzles) > 1 {
		l = l.WithInt(link.Count, len(s.Puzzles))
	}
	return l
}

// ReadSheet reads a link that carries grids. Leaving out a bad value would set
// another puzzle than the one meant, so there is then no sheet, and a message.
func ReadSheet(l link.Link) (Sheet, phrase.Phrase) {
	refuse := func(key link.Key) (Sheet, phrase.Phrase) {
		return Sheet{}, phrase.Of("practice.link.unreadable", "text", link.Fault{Key: key, Value: l.Get(key)}.String())
	}
	grids := strings.Split(l.Get(link.Grid), between)
	if len(grids) > puzzle.MaxPuzzles {
		return Sheet{}, phrase.Of("puzzle.error."+string(puzzle.PuzzleCount), "got", len(grids), "limit", puzzle.MaxPuzzles)
	}
	sheet := Sheet{Settings: DefaultSettings(), Graded: l.Get(link.Level) != ""}
	sheet.Settings.Puzzles = len(grids)
	for _, key := range []link.Key{link.Kind, link.Count, link.Level} {
		if text, ok := l.Get(key), false; text != "" {
			if sheet.Settings, ok = sheet.Settings.With(key, text); !ok || key == link.Count && sheet.Settings.Puzzles != len(grids) {
				return refuse(key)
			}
		}
	}
	for _, key := range []link.Key{link.Numbers, link.Sum} {
		if count := strings.Count(l.Get(key), between) + 1; count != 1 && count != len(grids) {
			return refuse(key)
		}
	}
	for i, grid := range grids {
		if strings.Count(grid, ",") >= MaxOrder*MaxOrder {
			return Sheet{}, phrase.Of("practice.link.too-large", "limit", MaxOrder)
		}
		value := func(key link.Key) string {
			values := strings.Split(l.Get(key), between)
			return values[i%len(values)]
		}
		p, badKey := readPuzzle(grid, value(link.Numbers), value(link.Sum), sheet.Settings.Kind)
		if p == nil {
			return refuse(badKey)
		}
		sheet.Puzzles = append(sheet.Puzzles, p)
	}
	first, settings := sheet.Puzzles[0], &sheet.Settings
	settings.HideSum = first.Rule.Sum == nil && sheet.Graded
	for settings.Order = max(first.order(), puzzle.MinOrder); settings.Order > puzzle.MinOrder && !settings.Offered(); {
		settings.Order--
	}
	return sheet, nil
}

func readPuzzle(grid, numbers, sum string, kind puzzle.Kind) (p *Puzzle, badKey link.Key) {
	clues, style, ok := link.ParseGrid(grid, MaxOrder)
	if !ok {
		return nil, link.Grid
	}
	p = &Puzzle{Clues: clues, Style: style, Rule: solve.Rule{Product: kind == puzzle.Products}}
	var err error
	if p.Rule.Numbers, err = solve.ParseNumbers(numbers); err != nil {
		return nil, link.Numbers
	}
	if sum != "" && sum != hiddenSum {
		x, sumStyle, err := notation.ParseNumber(sum)
		if err != nil {
			return nil, link.Sum
		}
		p.Rule.Sum, p.Style = &x, max(p.Style, sumStyle)
	}
	if kind == puzzle.Fractions || strings.Contains(numbers, "/") {
		p.Style = magic.Fractions
	}
	return p, ""
}

// Title names the sheet: "4 × 4 puzzle, easy".
func (s Sheet) Title(lang words.Lang) string {
	key, level := "practice.title", lang.PuzzleLevel(s.Settings.Level)
	if s.Graded {
		key += ".graded"
	}
	if s.Settings.Rising {
		level = lang.Say("practice.rising")
	}
	return lang.Say(key, "count", len(s.Puzzles), "n", s.Puzzles[0].order(), "level", strings.ToLower(level))
}
