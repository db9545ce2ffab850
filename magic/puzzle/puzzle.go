package puzzle

import (
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/solve"
)

// A Puzzle is a task that has one answer. Shown, Key and Sum say what to draw, whatever the task.
type Puzzle struct {
	// For Judge and Mend, Clues is full, and Solution is the square before anything was spoilt.
	// For Letters and Unknown, both hold what the cells come to when each letter is X.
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
	// Expressions is the whole square for Letters and Unknown, and otherwise nil.
	Expressions *algebra.Grid
	// X is the answer to Unknown, and otherwise 0.
	X magic.Number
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
func (p *Puzzle) Sum() algebra.Expr {
	if p.Task == Letters {
		sum, _ := p.Expressions.Sum(magic.Line{})
		return sum
	}
	if !p.Rule.Product {
		return algebra.Const(lineSum(p.Solution, magic.Line{}))
	}
	product := magic.Int(1)
	for _, x := range cellsOf(p.Solution)[:p.Solution.Order()] {
		product = product.Mul(x)
	}
	return algebra.Const(product)
}

// IsMagic reports whether the grid shown is a magic square as it stands, which is the answer to Judge.
func (p *Puzzle) IsMagic() bool {
	return p.Clues.Equal(p.Solution) && len(linesMissing(p.Clues, lineSum(p.Clues, magic.Line{}))) == 0
}

// tellSum puts the solution's sum in the rule.
func (p *Puzzle) tellSum() {
	sum, _ := p.Sum().Number()
	p.Rule.Sum = &sum
}
