package puzzle

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// setMend changes one number, or swaps two. A hard swap is within a row or a column, which then looks right.
func (g *Generator) setMend(p *Puzzle) bool {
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
func (g *Generator) changeOne(p *Puzzle) bool {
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

func (p *Puzzle) mendSteps(a Answer) (steps []Step) {
	if p.Mark(a).Solved {
		return nil
	}
	order, sum := p.Clues.Order(), lineSum(p.Solution, magic.Line{})
	mend, solution := Step{Kind: Replace}, cellsOf(p.Solution)
	for i, x := range cellsOf(p.Clues) {
		if !x.Equal(solution[i]) {
			mend.Cell, mend.Value = cellAt(i, order), algebra.Const(solution[i])
			mend.Cells = append(mend.Cells, mend.Cell)
		}
	}
	if len(mend.Cells) == 2 {
		mend = Step{Kind: Swap, Cells: mend.Cells}
	}
	// The rows and columns show where to look. A diagonal at most confirms it.
	mend.Lines = slices.DeleteFunc(linesMissing(p.Clues, sum), func(line magic.Line) bool { return line.Kind >= magic.Diagonal })
	switch rows := magic.Lines(order)[:order]; {
	case p.Rule.Sum != nil:
	case mend.Kind == Swap:
		steps = append(steps, Step{Kind: ShareTotal, Lines: rows, Value: p.Sum()})
	default:
		rows = slices.DeleteFunc(rows, func(row magic.Line) bool { return row == mend.Lines[0] })
		steps = append(steps, Step{Kind: MostAgree, Lines: rows, Value: p.Sum()})
	}
	for _, line := range mend.Lines {
		steps = append(steps, Step{Kind: WrongLine, Lines: []magic.Line{line}, Value: algebra.Const(lineSum(p.Clues, line))})
	}
	return append(steps, mend)
}
