package fill

import (
	"encoding/json"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// surveyWork bounds the search on one grid, to a few seconds. A grid that outlasts
// it is still played: any filling that keeps the rules is accepted.
const surveyWork = 300 * solve.Slice

// A survey finds out, a little at a time, whether a grid has no solution, one or several.
type survey struct{ search *solve.Search }

// findings are what a survey adds to a puzzle, as they cross from the worker.
type findings struct {
	Solution                   string
	Unique, Several, SumIsSure bool
	Flaw                       phrase.Told
}

func (p *Puzzle) findings() string {
	f := findings{Unique: p.unique, Several: p.several, SumIsSure: p.sumIsSure, Flaw: p.flaw.Told()}
	if p.solution != nil {
		f.Solution = link.GridText(p.solution, magic.Fractions)
	}
	text, _ := json.Marshal(f) // strings and booleans cannot fail
	return string(text)
}

func (p *Puzzle) learn(text string) {
	var f findings
	_ = json.Unmarshal([]byte(text), &f) // findings wrote it
	p.unique, p.several, p.sumIsSure, p.flaw = f.Unique, f.Several, f.SumIsSure, f.Flaw.Phrase()
	p.solution = link.OwnGrid(f.Solution)
	p.measure()
}

func (s *survey) settle(p *Puzzle) (settled bool) {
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
