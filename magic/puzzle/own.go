package puzzle

import (
	"slices"

	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// Of makes a task of somebody's own grid, under the Total and Product of a rule. The task is Unknown if
// the square forces some letters, else Judge if the grid is full, else Letters. So that there is one
// answer, each blank that could be chosen freely is given, with a new letter in it. For Fill, see Survey.
//
// Its error is an *Error, a *solve.RuleError or an *algebra.LimitError.
func Of(grid *notation.Written, rule solve.Rule) (*Puzzle, error) {
	p := &Puzzle{Task: Judge, Clues: grid.Manner(rule.Product).Rewritten(grid), Rule: solve.Rule{Numbers: solve.Any(), Product: rule.Product}}
	p.Solution = p.Clues
	if grid.Grid.Blanks() == 0 && rule.SumInLetters == nil {
		return p, nil
	}
	if rule.Product {
		return nil, &solve.RuleError{Code: solve.ProductOfLetters}
	}
	r, err := algebra.Complete(grid.Expressions(), rule.Total())
	if err == nil && r.Added != nil {
		for _, step := range r.Steps {
			if step.Kind == algebra.Naming && slices.Contains(r.Added, step.Letter) {
				p.Clues.Set(step.Cell, notation.Entry{Value: algebra.Letter(step.Letter)})
			}
		}
		r, err = algebra.Complete(p.Clues.Expressions(), rule.Total())
	}
	blanks := p.Blanks()
	switch {
	case err != nil:
		return nil, err
	case r.Verdict == algebra.Never && blanks != nil:
		return nil, &Error{Code: NoSolution}
	case r.Verdict == algebra.Sometimes:
		p.Task, p.Values = Unknown, r.Letters
	case blanks != nil:
		p.Task = Letters
	default:
		return p, nil
	}
	p.Rule.Sum, p.Rule.SumInLetters, p.Solution = rule.Sum, rule.SumInLetters, p.Clues.Clone()
	for _, c := range blanks {
		value, _ := r.Grid.At(c.Row, c.Col)
		p.Solution.Set(c, notation.Entry{Value: value})
	}
	return p, nil
}

// A Survey makes a Fill task of somebody's own grid of numbers, and finds out a little at a time how many solutions it has.
type Survey struct {
	Clues *notation.Written
	Rule  solve.Rule

	completion *solve.Completion
}

// surveyWork bounds the search to a few seconds. A grid that outlasts it makes a puzzle that is Unsure.
const surveyWork = 300 * solve.Slice

// Run works for a few milliseconds. It returns nil and no error if it must be called again.
// Its error is an *Error or a *solve.RuleError.
func (s *Survey) Run() (_ *Puzzle, err error) {
	p := &Puzzle{Task: Fill, Clues: s.Clues.Manner(s.Rule.Product).Rewritten(s.Clues), Rule: s.Rule.For(s.Clues.Grid)}
	if s.completion == nil {
		if p.Blanks() == nil {
			return nil, &Error{Code: NoBlanks}
		}
		p.Solution = p.deduced()
		if p.Solution != nil {
			return p, nil
		}
		if s.completion, err = solve.Begin(s.Clues, s.Rule, nil); err != nil {
			return nil, err
		}
	}
	c := s.completion
	if !c.Run(solve.Slice) && c.Work < surveyWork {
		return nil, nil
	}
	switch c.Status {
	case solve.None:
		return nil, &Error{Code: NoSolution, Reason: c.Reason, Style: s.Clues.Style}
	case solve.Solved:
		p.Solution = c.Solution(0)
	}
	p.Rule, p.Several, p.Unsure = c.Rule, c.Several(), !c.Unique() && !c.Several()
	return p, nil
}

// deduced returns the solution if deductions alone reach it, as they do that of every generated puzzle.
func (p *Puzzle) deduced() *notation.Written {
	// Among any numbers, the square root of a product leaves a choice of sign.
	if p.Rule.Numbers.Kind() == solve.KindUnset || p.Clues.Order() > MaxOrder || p.Rule.Product && p.Rule.Numbers.Len(p.Clues.Order()) == 0 {
		return nil
	}
	answer := Answer{}
	for step := range solve.Explain(p.Clues, p.Rule, nil, false) {
		if step.Kind == solve.Contradiction {
			return nil
		}
		answer[step.Place] = step.Value
	}
	if grid := p.Grid(answer); grid.Grid.Blanks() == 0 {
		return grid
	}
	return nil
}
