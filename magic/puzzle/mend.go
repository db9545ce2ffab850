package puzzle

import (
	"iter"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

type mendRules struct{}

// The steps and the fault of mending a grid.
const (
	mostAgree  solve.StepKind = "most-agree"
	shareTotal solve.StepKind = "share-total"
	tooHigh    solve.StepKind = "too-high"
	tooLow     solve.StepKind = "too-low"
	replaceOne solve.StepKind = "replace"
	swapTwo    solve.StepKind = "swap"

	notMended solve.StepKind = "not-mended"
)

func (mendRules) offer(s Spec) offer { return offer{hidesSum: s.Level == Hard} }

func (mendRules) move(p *Puzzle) Move {
	if len(differing(p.Clues, p.Solution)) == 2 {
		return Swaps
	}
	return Replaces
}

func (r mendRules) variant(p *Puzzle) string {
	if r.move(p) == Swaps {
		return "swap"
	}
	return ""
}

func (mendRules) places(p *Puzzle) []solve.Place { return linesAndConclusion(p) }

// set changes one number, or swaps two. A hard swap is within a row or a column, which then looks right.
func (mendRules) set(g *Generator, p *sketch) bool {
	if p.Level == Easy {
		// No swap can mend this, as it would change two rows or none.
		return g.changeOne(p)
	}
	rows, cols := g.dice.shuffled(g.spec.Order), g.dice.shuffled(g.spec.Order)
	if p.Level == Hard {
		shared := [][]int{rows, cols}[g.dice.below(2)]
		shared[1] = shared[0]
	}
	swap(p.Clues, magic.Cell{Row: rows[0], Col: cols[0]}, magic.Cell{Row: rows[1], Col: cols[1]})
	// No one number can mend this, as two parallel lines are wrong in opposite ways.
	return mendingSwaps(p.Clues, lineSum(p.Solution, magic.Line{})) == 1
}

// changeOne moves a number by a few of the square's smallest steps. It stays among the others, so as not to stand out.
func (g *Generator) changeOne(p *sketch) bool {
	sorted := slices.SortedFunc(slices.Values(cellsOf(p.Solution)), magic.Number.Cmp)
	least, most := sorted[0], sorted[len(sorted)-1]
	step := most.Sub(least)
	for i, x := range sorted[1:] {
		if gap := x.Sub(sorted[i]); gap.Cmp(step) < 0 {
			step = gap
		}
	}
	cell := cellAt(g.dice.below(len(sorted)), g.spec.Order)
	x, _ := p.Clues.At(cell.Row, cell.Col)
	x = x.Add(step.Mul(magic.Int(g.dice.pick(-3, -2, -1, 1, 2, 3))))
	p.Clues.Set(cell.Row, cell.Col, x)
	return x.Cmp(least) >= 0 && x.Cmp(most) <= 0
}

// mendingSwaps counts the swaps that make a grid magic. A swap keeps the total, so the sum can only be the one given.
func mendingSwaps(grid *magic.Grid, sum magic.Number) (count int) {
	order, wrong := grid.Order(), linesMissing(grid, sum)
	for _, i := range indexesOf(wrong[0], order) {
		for j := range order * order {
			a, b := cellAt(i, order), cellAt(j, order)
			swap(grid, a, b)
			if lineSum(grid, wrong[0]).Equal(sum) && len(linesMissing(grid, sum)) == 0 {
				count++
			}
			swap(grid, a, b)
		}
	}
	return count
}

func differing(a, b *notation.Written) (cells []magic.Cell) {
	for c := range magic.Cells(a.Order()) {
		x, _ := a.Entry(c)
		if y, _ := b.Entry(c); !x.Value.Equal(y.Value) {
			cells = append(cells, c)
		}
	}
	return cells
}

// mark shows a line that a wrong mend would leave wrong, if it can be through a cell that it changes.
func (mendRules) mark(p *Puzzle, a Answer) (m Mark) {
	grid := p.Grid(a)
	changed := differing(grid, p.Clues)
	m.Solved = differing(grid, p.Solution) == nil
	if m.Solved || changed == nil {
		return m
	}
	for _, c := range changed {
		m.Wrong = append(m.Wrong, solve.CellPlace(c))
	}
	lines := linesMissing(grid.Grid, lineSum(p.Solution.Grid, magic.Line{}))
	through := slices.IndexFunc(lines, func(line magic.Line) bool { return line.Contains(grid.Order(), changed[0]) })
	if lines != nil {
		m.Why = new(p.readOff(notMended, grid, lines[max(through, 0)]))
	}
	return m
}

func (r mendRules) steps(p *Puzzle, a Answer) iter.Seq[solve.Step] {
	var steps []solve.Step
	if r.mark(p, a).Solved {
		return slices.Values(steps)
	}
	sum := lineSum(p.Solution.Grid, magic.Line{})
	// The rows and columns show where to look. A diagonal at most confirms it.
	wrong := slices.DeleteFunc(linesMissing(p.Clues.Grid, sum), func(line magic.Line) bool { return line.Kind >= magic.Diagonal })
	mend := p.readOff(replaceOne, p.Clues, wrong...)
	mend.Place, mend.Cells = Conclusion, differing(p.Clues, p.Solution)
	mend.Value = p.solutionAt(mend.Cells[0])
	if len(mend.Cells) == 2 {
		gap, _ := mend.Value.Sub(p.solutionAt(mend.Cells[1])).Number()
		mend.Kind, mend.Value = swapTwo, algebra.Const(gap.Abs())
	}
	switch rows := p.lines()[:p.Clues.Order()]; {
	case p.Rule.Sum != nil:
	case mend.Kind == swapTwo:
		steps = append(steps, p.readOff(shareTotal, p.Clues, rows...))
	default:
		steps = append(steps, p.readOff(mostAgree, p.Clues, slices.DeleteFunc(rows, func(row magic.Line) bool { return row == wrong[0] })...))
	}
	for _, line := range wrong {
		step, excess := p.readOff(tooHigh, p.Clues, line), lineSum(p.Clues.Grid, line).Sub(sum)
		if excess.Sign() < 0 {
			step.Kind = tooLow
		}
		step.Place, step.Value = solve.LinePlace(line), algebra.Const(excess.Abs())
		steps = append(steps, step)
	}
	return slices.Values(append(steps, mend))
}
