package puzzle

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// Of makes a task of somebody's own grid, under the Sum and Product of a rule. The task is Unknown if
// the square forces some letters, else Judge if the grid is full, else Letters. So that there is one
// answer, each blank that could be chosen freely is given, with a new letter in it.
//
// Its error is an *Error, a *solve.RuleError or an *algebra.LimitError.
func Of(grid *algebra.Grid, powers notation.Powers, rule solve.Rule) (*Puzzle, error) {
	p := &Puzzle{Task: Judge, Rule: solve.Rule{Numbers: solve.Any(), Product: rule.Product}, Powers: powers, own: true}
	if numbers, all := grid.Numbers(); all && grid.Blanks() == 0 {
		p.Clues, p.Solution = numbers, numbers
		p.takeBase()
		return p, nil
	}
	if rule.Product {
		return nil, &solve.RuleError{Code: solve.ProductOfLetters}
	}
	r, err := complete(grid, rule)
	if err == nil && r.Added != nil {
		grid = withFreeCells(grid, r)
		r, err = complete(grid, rule)
	}
	switch {
	case err != nil:
		return nil, err
	case r.Verdict == algebra.Never && grid.Blanks() > 0:
		return nil, &Error{Code: NoSolution}
	case r.Verdict == algebra.Sometimes:
		p.Task, p.Values, p.Rule.Sum = Unknown, r.Letters, rule.Sum
	case grid.Blanks() > 0:
		p.Task, p.Rule.Sum = Letters, rule.Sum
	}
	order := grid.Order()
	p.Expressions, p.Clues, p.Solution = grid.Clone(), magic.NewGrid(order), magic.NewGrid(order)
	for i := range order * order {
		e, given := grid.At(i/order, i%order)
		if !given {
			e, _ = r.Grid.At(i/order, i%order)
			p.Expressions.Set(i/order, i%order, e)
		}
		x, _ := e.Substitute(p.Values).Number()
		if p.Solution.Set(i/order, i%order, x); given {
			p.Clues.Set(i/order, i%order, x)
		}
	}
	return p, nil
}

func complete(grid *algebra.Grid, rule solve.Rule) (*algebra.Result, error) {
	if rule.Sum == nil {
		return algebra.Complete(grid, nil)
	}
	return algebra.Complete(grid, new(algebra.Const(*rule.Sum)))
}

func withFreeCells(grid *algebra.Grid, r *algebra.Result) *algebra.Grid {
	grid = grid.Clone()
	for _, step := range r.Steps {
		if step.Kind == algebra.Naming && slices.Contains(r.Added, step.Letter) {
			grid.Set(step.Cell.Row, step.Cell.Col, algebra.Letter(step.Letter))
		}
	}
	return grid
}

// takeBase sets Base if the square multiplies, and all its numbers are powers of the one base that was written.
func (p *Puzzle) takeBase() {
	for _, power := range p.Powers {
		base, isWhole := power.Base.Int64()
		if !p.Rule.Product || !isWhole || p.Base != 0 && p.Base != int(base) {
			p.Base = 0
			return
		}
		p.Base = int(base)
	}
	if slices.ContainsFunc(cellsOf(p.Clues), func(x magic.Number) bool { _, ok := p.Exponent(x); return !ok }) {
		p.Base = 0
	}
}
