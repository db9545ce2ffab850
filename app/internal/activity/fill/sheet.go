package fill

import (
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// between separates the puzzles of a set within one value of a link.
const between = ":"

// A Sheet is one puzzle or several, as a link sets them.
type Sheet struct {
	recipe.Recipe      // for making others like them
	Graded        bool // the level of the recipe is that of these puzzles
	Puzzles       []*Puzzle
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
		With(link.Grid, strings.Join(each(func(p *Puzzle) string {
			return link.Written{Grid: algebra.GridOf(p.Clues), Powers: p.powers, Style: p.Style}.Text()
		}), between)).
		With(link.Numbers, shared(func(p *Puzzle) string { return p.Rule.Numbers.String() })).
		With(link.Sum, shared(func(p *Puzzle) string {
			if p.Rule.Sum == nil {
				return ""
			}
			return p.Rule.Sum.Text(p.Style)
		}))
	if s.Kind.Multiplied() {
		s.Kind = puzzle.Products
	}
	if s.Kind != puzzle.Normal && slices.Contains(recipe.BasicKinds(), s.Kind) { // an older copy refuses the others, which change nothing here
		l = l.With(link.Kind, string(s.Kind))
	}
	if s.Graded {
		l = l.With(link.Level, s.LevelName())
	}
	if len(s.Puzzles) > 1 {
		l = l.WithInt(link.Count, len(s.Puzzles))
	}
	return l
}

// ReadSheet reads a link that carries grids. Leaving out a bad value would set
// another puzzle than the one meant, so the sheet is of no use if there are faults.
func ReadSheet(l link.Link) (sheet Sheet, faults []link.Fault) {
	count := strings.Count(l.Get(link.Grid), between) + 1
	if count > puzzle.MaxPuzzles {
		why := phrase.Of("puzzle.error."+string(puzzle.PuzzleCount), "got", count, "limit", puzzle.MaxPuzzles)
		return sheet, []link.Fault{{Key: link.Grid, Value: l.Get(link.Grid), Why: why}}
	}
	sheet.Recipe, faults = recipe.Read(l.Only(link.Kind, link.Level))
	sheet.Recipe.Puzzles, sheet.Graded = count, l.Get(link.Level) != ""
	for range count {
		p := &Puzzle{Rule: solve.Rule{Product: sheet.Kind.Multiplied()}}
		if sheet.Kind == puzzle.Fractions || strings.Contains(l.Get(link.Numbers), "/") {
			p.Style = magic.Fractions
		}
		sheet.Puzzles = append(sheet.Puzzles, p)
	}
	faults = append(faults, l.Read(
		link.Field{Key: link.Count, Read: func(text string) phrase.Phrase {
			if text != strconv.Itoa(count) {
				return phrase.Of("link.why.count", "count", count)
			}
			return nil
		}},
		sheet.each(link.Grid, (*Puzzle).readGrid), sheet.each(link.Numbers, (*Puzzle).readNumbers), sheet.each(link.Sum, (*Puzzle).readSum),
	)...)
	if faults != nil {
		return sheet, faults
	}
	first := sheet.Puzzles[0]
	sheet.HideSum = first.Rule.Sum == nil && sheet.Graded
	for sheet.Order = max(first.order(), puzzle.MinOrder); sheet.Order > puzzle.MinOrder && sheet.Refusal() != nil; {
		sheet.Order--
	}
	return sheet, nil
}

// each is the field of a key that has one value for all the puzzles, or one for each.
func (s Sheet) each(key link.Key, read func(*Puzzle, string) phrase.Phrase) link.Field {
	return link.Field{Key: key, Read: func(text string) phrase.Phrase {
		values := strings.Split(text, between)
		if len(values) != 1 && len(values) != len(s.Puzzles) {
			return phrase.Of("link.why.count", "count", len(s.Puzzles))
		}
		for i, p := range s.Puzzles {
			if why := read(p, values[i%len(values)]); why != nil {
				return why
			}
		}
		return nil
	}}
}

func (p *Puzzle) readGrid(text string) phrase.Phrase {
	clues, style, why := link.ParseGrid(text, activity.MaxOrder)
	p.Clues, p.Style = clues, max(p.Style, style)
	if written, why := link.ParseWritten(text, activity.MaxOrder); why == nil {
		p.powers = written.Powers
	}
	return why
}

func (p *Puzzle) readNumbers(text string) phrase.Phrase {
	var err error
	if p.Rule.Numbers, err = solve.ParseNumbers(text); err != nil {
		return func(lang words.Lang) string { return lang.RuleError(err) }
	}
	return nil
}

func (p *Puzzle) readSum(text string) phrase.Phrase {
	if text == "" || text == recipe.HiddenSum || text == recipe.ShownSum {
		return nil
	}
	sum, style, err := typed.Number(typed.AsInLinks, text)
	if err != nil {
		return typed.Refusal(err, nil)
	}
	p.Rule.Sum, p.Style = &sum, max(p.Style, style)
	return nil
}

// Title names the sheet: "4 × 4 puzzle, easy".
func (s Sheet) Title(lang words.Lang) string {
	key := "practice.title"
	if s.Graded {
		key += ".graded"
	}
	return lang.Say(key, "count", len(s.Puzzles), "n", s.Puzzles[0].order(), "level", s.LevelIn(lang))
}

// Tasks implements activity.Item.
func (s Sheet) Tasks(versions int) job.Step[activity.Task] {
	var tasks []activity.Task
	var survey survey
	return func() (*activity.Task, bool, error) {
		i := len(tasks)
		if i >= len(s.Puzzles) {
			tasks = append(tasks, tasks[i-len(s.Puzzles)])
		} else if p := *s.Puzzles[i]; survey.settle(&p) {
			tasks, survey.search = append(tasks, s.task(&p, s.LevelAt(i))), nil
		} else {
			return nil, false, nil
		}
		return new(tasks[i]), i+1 == versions*len(s.Puzzles), nil
	}
}

func (s Sheet) task(p *Puzzle, level puzzle.Level) activity.Task {
	s.Puzzles, s.Level, s.Rising = []*Puzzle{p}, level, false
	l := s.Link()
	return activity.Task{Link: l.String(), Answer: p.findings(), Level: l.Get(link.Level)}
}
