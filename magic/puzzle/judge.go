package puzzle

import (
	"iter"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/solve"
)

type judgeRules struct{}

// The steps and the faults of judging a grid.
const (
	addLine   solve.StepKind = "add-line"
	allAgree  solve.StepKind = "all-agree"
	twoDiffer solve.StepKind = "two-differ"

	wrongSum     solve.StepKind = "wrong-sum"
	wrongVerdict solve.StepKind = "wrong-verdict"
	unprovedYes  solve.StepKind = "unproved-yes"
	unprovedNo   solve.StepKind = "unproved-no"
)

func (judgeRules) offer(Spec) offer { return offer{hidesSum: true} }

func (judgeRules) move(*Puzzle) Move { return Decides }

func (judgeRules) variant(*Puzzle) string { return "" }

func (judgeRules) places(p *Puzzle) []solve.Place { return linesAndConclusion(p) }

// set leaves half of the squares magic. The higher the level, the more lines must be added before one differs.
func (judgeRules) set(g *Generator, p *sketch) bool {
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

// mark takes a verdict once the sums are there to back it: all of them, or two that differ.
func (judgeRules) mark(p *Puzzle, a Answer) (m Mark) {
	var sums []algebra.Expr
	var missing []solve.Place
	for _, line := range p.lines() {
		place := solve.LinePlace(line)
		sum, written := a[place]
		if !written {
			missing = append(missing, place)
			continue
		}
		sums = append(sums, sum)
		if !sum.Equal(p.Total(line)) {
			m.Wrong = append(m.Wrong, place)
		}
	}
	because := func(kind solve.StepKind, place solve.Place, lines ...magic.Line) *solve.Step {
		why := p.readOff(kind, p.Clues, lines...)
		why.Place = place
		return &why
	}
	verdict, decided := a[Conclusion]
	backed := missing == nil || slices.ContainsFunc(sums, func(sum algebra.Expr) bool { return !sum.Equal(sums[0]) })
	switch {
	case decided && !backed && verdict.Equal(Verdict(true)):
		return Mark{Why: because(unprovedYes, missing[0])}
	case decided && !backed:
		return Mark{Why: because(unprovedNo, missing[0])}
	case m.Wrong != nil:
		m.Why = because(wrongSum, m.Wrong[0], m.Wrong[0].Line)
	case decided && !verdict.Equal(Verdict(p.IsMagic())):
		m.Wrong, m.Why = []solve.Place{Conclusion}, because(wrongVerdict, Conclusion)
	default:
		m.Solved = decided
	}
	return m
}

// steps adds the lines in order, and stops at the first that differs.
func (r judgeRules) steps(p *Puzzle, a Answer) iter.Seq[solve.Step] {
	var steps []solve.Step
	lines := p.lines()
	verdict := p.readOff(allAgree, p.Clues, lines...)
	for _, line := range lines {
		step := p.readOff(addLine, p.Clues, line)
		step.Place, step.Value = solve.LinePlace(line), p.Total(line)
		// Past the line that settles it, only wrong sums are still worth a step.
		if sum, written := a[step.Place]; written && !sum.Equal(step.Value) || !written && verdict.Kind == allAgree {
			steps = append(steps, step)
		}
		if verdict.Kind == allAgree && !step.Value.Equal(p.Total(lines[0])) {
			verdict = p.readOff(twoDiffer, p.Clues, lines[0], line)
		}
	}
	verdict.Place, verdict.Value = Conclusion, Verdict(verdict.Kind == allAgree)
	if r.mark(p, a).Solved {
		return slices.Values(steps[:0])
	}
	return slices.Values(append(steps, verdict))
}
