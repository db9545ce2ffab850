package puzzle

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// unknownLetter is the one to find in a generated puzzle.
const unknownLetter = 'x'

type unknownRules struct{ filling }

func (unknownRules) offer(s Spec) offer { return offer{hidesSum: s.Level == Hard} }

func (unknownRules) variant(p *Puzzle) string {
	switch {
	case p.Blanks() == nil:
		return "full"
	case p.Solution.Substitute(p.Values).HasLetters():
		return "free"
	}
	return ""
}

// set keeps one line full, or two if the sum is hidden, and writes some clues in terms of x.
// Those lines give an equation, and last blanks do the rest.
func (unknownRules) set(g *Generator, p *sketch) bool {
	order := g.spec.Order
	lines, kept := magic.Lines(order), 1
	if p.Rule.Sum == nil {
		kept = 2
	}
	var spared []int
	for _, i := range g.dice.shuffled(len(lines))[:kept] {
		spared = append(spared, indexesOf(lines[i], order)...)
	}
	g.dig(p, Easy, spared)
	p.values, p.expressions = algebra.Values{unknownLetter: algebra.Const(g.pickX(p.Solution))}, algebra.GridOf(p.Solution)

	// The first line has x once if easy, else twice. A second line has it if hard.
	inLines := [...][2]int{Easy: {1, 0}, Medium: {2, 0}, Hard: {2, 2}}[p.Level]
	for line, cells := range slices.Collect(slices.Chunk(spared, order)) {
		for _, i := range g.dice.shuffled(order)[:inLines[line]] {
			g.disguise(p, cellAt(cells[i], order))
		}
	}
	for _, i := range g.dice.shuffled(order * order) {
		if _, given := p.Clues.At(i/order, i%order); given && !slices.Contains(spared, i) {
			g.disguise(p, cellAt(i, order))
			break
		}
	}
	full := p.fullLines()
	if len(full) != kept {
		return false
	}
	left, right := p.sides(full)
	return left.Sub(right).Coefficient(unknownLetter).Sign() != 0 &&
		(p.Level == Hard) == (right.Coefficient(unknownLetter).Sign() != 0) && p.hasOneSolution()
}

// pickX takes one of the square's smaller numbers, so that x is of the kind that was asked for.
func (g *Generator) pickX(square *magic.Grid) magic.Number {
	numbers := slices.DeleteFunc(cellsOf(square), func(x magic.Number) bool { return x.Sign() == 0 })
	slices.SortStableFunc(numbers, func(x, y magic.Number) int { return x.Abs().Cmp(y.Abs()) })
	return numbers[g.dice.below(min(len(numbers)/2, 8))]
}

func (g *Generator) disguise(p *sketch, cell magic.Cell) {
	factor := magic.Int(g.dice.pick([...][]int64{Easy: {1, 1, 2}, Medium: {1, 2, 3}, Hard: {-1, 1, 2, 3}}[p.Level]...))
	value, _ := p.Solution.At(cell.Row, cell.Col)
	p.expressions.Set(cell.Row, cell.Col, algebra.Letter(unknownLetter).Sub(p.values[unknownLetter]).Scale(factor).Add(algebra.Const(value)))
}

// fullLines puts first the line that has the most x, so that the equation comes to a positive number of them.
func (p *sketch) fullLines() []magic.Line {
	lines := slices.DeleteFunc(magic.Lines(p.Clues.Order()), func(line magic.Line) bool {
		_, blanks := line.Sum(p.Clues)
		return blanks > 0
	})
	slices.SortStableFunc(lines, func(a, b magic.Line) int {
		left, right := p.sides([]magic.Line{a, b})
		return right.Coefficient(unknownLetter).Cmp(left.Coefficient(unknownLetter))
	})
	return lines
}

// sides returns the equation of one full line with the sum, or of two with each other.
func (p *sketch) sides(lines []magic.Line) (left, right algebra.Expr) {
	left, _ = p.expressions.Sum(lines[0])
	right = algebra.Const(lineSum(p.Solution, magic.Line{}))
	if len(lines) > 1 {
		right, _ = p.expressions.Sum(lines[1])
	}
	return left, right
}
