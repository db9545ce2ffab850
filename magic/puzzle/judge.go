package puzzle

import "magicsquare/magic"

// setJudge leaves half of the squares magic. The higher the level, the more lines must be added before one differs.
func (g *Generator) setJudge(p *Puzzle) bool {
	// This coin falls the same way at every attempt, or failed attempts would favour magic squares.
	if newDice(g.seed, g.spec.Order, g.spec.Kind.row().salt, int(p.Level)).below(2) == 0 {
		return true
	}
	order := g.spec.Order
	switch p.Level {
	case Easy:
		return g.changeOne(p)
	case Medium:
		row, cols := g.dice.below(order), g.dice.shuffled(order)
		swap(p.Clues, magic.Cell{Row: row, Col: cols[0]}, magic.Cell{Row: row, Col: cols[1]})
		return true
	}
	// Shuffling the rows and the columns alike keeps their sums, and that of one diagonal.
	rows, mirrored, cells := g.dice.shuffled(order), g.dice.below(2) == 1, cellsOf(p.Solution)
	cols := rows
	if g.attempts >= mostAttempts/10 { // a few lists make only squares in which it keeps both
		cols = g.dice.shuffled(order)
	}
	for i := range cells {
		row, col := i/order, i%order
		x := cells[rows[row]*order+cols[col]]
		if mirrored {
			col = order - 1 - col
		}
		p.Clues.Set(row, col, x)
	}
	return len(linesMissing(p.Clues, lineSum(p.Solution, magic.Line{}))) > 0
}

// judgeSteps adds the lines in order, and stops at the first that differs.
func (p *Puzzle) judgeSteps(a Answer) (steps []Step) {
	if p.Mark(a).Solved {
		return nil
	}
	lines := magic.Lines(p.Clues.Order())
	verdict := Step{Kind: AllAgree, Lines: lines, Value: p.Sum()}
	for _, line := range lines {
		sum := p.Total(line)
		// Past the line that settles it, only wrong sums are still worth a step.
		if written, ok := a.Sums[line]; ok && !written.Equal(sum) || !ok && verdict.Kind == AllAgree {
			steps = append(steps, Step{Kind: AddLine, Lines: []magic.Line{line}, Value: sum})
		}
		if verdict.Kind == AllAgree && !sum.Equal(p.Total(lines[0])) {
			verdict = Step{Kind: TwoDiffer, Lines: []magic.Line{lines[0], line}}
		}
	}
	return append(steps, verdict)
}
