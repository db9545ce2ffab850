package puzzle

import (
	"maps"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// A Puzzle is a task that has one answer. Shown, Key and Sum say what to draw, whatever the task.
type Puzzle struct {
	// For Judge and Mend, Clues is full, and Solution is the square before anything was spoilt.
	// With Expressions, both hold what the cells come to with Values, and 0 for any other letter.
	Clues, Solution *magic.Grid
	// Rule is all that the learner is told. Its Sum is nil if hidden.
	Rule  solve.Rule
	Style magic.Style
	Level Level
	// Seed makes this puzzle again, given the same spec at this Level.
	Seed uint64

	Task Task // "" means Fill
	// Base is the number whose powers fill the square, or 0.
	Base int
	// Expressions is the whole square if it has letters, and otherwise nil.
	Expressions *algebra.Grid
	// Values is the answer to Unknown, and otherwise empty.
	Values algebra.Values
	// Powers are the clues that were written as powers.
	Powers notation.Powers

	own bool // made by Of, so that the deductions which grade a level may not finish it
}

// Key returns a new copy of the finished square.
func (p *Puzzle) Key() *algebra.Grid {
	if p.Expressions != nil {
		return p.Expressions.Clone()
	}
	return algebra.GridOf(p.Solution)
}

// Shown returns a new copy of the grid that the learner is given.
func (p *Puzzle) Shown() *algebra.Grid {
	if p.Expressions == nil {
		return algebra.GridOf(p.Clues)
	}
	shown, order := p.Key(), p.Clues.Order()
	for i := range order * order {
		if _, given := p.Clues.At(i/order, i%order); !given {
			shown.Clear(i/order, i%order)
		}
	}
	return shown
}

// Sum returns the sum or product that the lines of the key share. The learner is told it unless Rule.Sum is nil.
func (p *Puzzle) Sum() algebra.Expr { return p.total(p.Solution, magic.Line{}).Substitute(p.Values) }

// Total returns the sum or product of a line that is given in full.
func (p *Puzzle) Total(line magic.Line) algebra.Expr { return p.total(p.Clues, line) }

func (p *Puzzle) total(numbers *magic.Grid, line magic.Line) algebra.Expr {
	if p.Expressions != nil {
		sum, _ := p.Expressions.Sum(line)
		return sum
	}
	if !p.Rule.Product {
		return algebra.Const(lineSum(numbers, line))
	}
	product := magic.Int(1)
	for i := range numbers.Order() {
		cell := line.Cell(numbers.Order(), i)
		x, _ := numbers.At(cell.Row, cell.Col)
		product = product.Mul(x)
	}
	return algebra.Const(product)
}

// Unknowns lists the letters whose values are to be found, in alphabetical order.
func (p *Puzzle) Unknowns() []rune { return slices.Sorted(maps.Keys(p.Values)) }

// IsMagic reports whether the grid shown is a magic square as it stands, which is the answer to Judge.
func (p *Puzzle) IsMagic() bool {
	first := p.Total(magic.Line{})
	return p.Clues.Blanks() == 0 && !slices.ContainsFunc(magic.Lines(p.Clues.Order()), func(line magic.Line) bool { return !p.Total(line).Equal(first) })
}

// tellSum puts the solution's sum in the rule.
func (p *Puzzle) tellSum() {
	sum, _ := p.Sum().Number()
	p.Rule.Sum = &sum
}
