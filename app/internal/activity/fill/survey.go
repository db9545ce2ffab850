package fill

import (
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// surveyWork bounds the search on one grid, to a few seconds. A grid that outlasts
// it is still played: any filling that keeps the rules is accepted.
const surveyWork = 300 * solve.Slice

// A Survey finds out, a little at a time, whether a sheet's grids have no solution, one or several.
type Survey struct {
	sheet  Sheet
	done   []*Puzzle
	search *solve.Search
}

// NewSurvey does no work yet.
func NewSurvey(sheet Sheet) *Survey { return &Survey{sheet: sheet} }

// Step does a few milliseconds of work. Once done, it returns the sheet ready to be played.
func (s *Survey) Step() (state State, done bool) {
	if p := *s.sheet.Puzzles[len(s.done)]; s.settle(&p) {
		p.measure()
		s.done, s.search = append(s.done, &p), nil
	}
	if len(s.done) < len(s.sheet.Puzzles) {
		return State{}, false
	}
	return newState(Sheet{s.sheet.Settings, s.sheet.Graded, s.done}), true
}

func (s *Survey) settle(p *Puzzle) (settled bool) {
	if s.search == nil {
		if p.Clues.Blanks() == 0 {
			p.flaw = phrase.Of("puzzle.error." + string(puzzle.NoBlanks))
			return true
		}
		if p.deduce() {
			return true
		}
		var err error
		if s.search, err = solve.New(p.Clues, p.Rule, nil); err != nil {
			p.flaw = func(lang words.Lang) string { return lang.RuleError(err) }
			return true
		}
	}
	done := s.search.Run(solve.Slice)
	result := s.search.Result()
	if !done && result.Work < surveyWork {
		return false
	}
	p.Rule = result.Rule
	switch result.Status {
	case solve.None:
		p.flaw = func(lang words.Lang) string {
			return lang.Say("puzzle.error."+string(puzzle.NoSolution)) + " " + lang.Reason(result.Reason, p.Style)
		}
	case solve.Solved:
		p.solution, p.unique, p.several = result.Solutions[0], result.Unique(), result.Infinite || result.Count > 1
		p.sumIsSure = p.unique || p.Rule.Numbers.Len(p.order()) == p.order()*p.order() || p.hasFullLine()
	}
	return true
}

// deduce reports whether deductions alone fill the grid, as they do every generated one.
func (p *Puzzle) deduce() bool {
	if p.Rule.Numbers.Kind() == solve.KindUnset || p.order() > puzzle.MaxOrder {
		return false
	}
	explainer := solve.NewExplainer(p.Clues, p.Rule)
	for _, more := explainer.Next(); more; {
		_, more = explainer.Next()
	}
	if grid := explainer.Grid(); p.solvedBy(grid) {
		p.solution, p.unique, p.sumIsSure = grid, true, true
	}
	return p.unique
}

func (p *Puzzle) hasFullLine() bool {
	for _, line := range magic.Lines(p.order()) {
		if _, blanks := line.Sum(p.Clues); blanks == 0 {
			return true
		}
	}
	return false
}
