package puzzle

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// A working follows package algebra, and makes a step of each thing that it finds and that the learner has to write.
// The rest, such as a letter brought in to name a blank, goes with the next step.
type working struct {
	*Puzzle
	blanks    []magic.Cell
	unknowns  []rune
	reasoning []algebra.Step
	steps     []Step
}

// algebraSteps goes on from the clues and the learner's right entries.
func (p *Puzzle) algebraSteps(a Answer) []Step {
	known, found, order := p.Shown(), algebra.Values{}, p.Clues.Order()
	w := working{Puzzle: p}
	for _, letter := range p.Unknowns() {
		if p.holdsValue(a, letter) {
			found[letter] = p.Values[letter]
		} else {
			w.unknowns = append(w.unknowns, letter)
		}
	}
	for i := range order * order {
		cell := cellAt(i, order)
		if _, given := entry(known, cell); given {
			continue
		}
		if e, _ := entry(a.Grid, cell); p.holdsKey(a.Grid, p.Expressions, cell) {
			known.Set(cell.Row, cell.Col, e)
		} else {
			w.blanks = append(w.blanks, cell)
		}
	}
	if r, err := complete(known.Substitute(found), p.Rule); err == nil {
		for _, step := range r.Steps {
			w.follow(step)
		}
	}
	// A letter may be left, if its equation was solved for another one.
	for _, letter := range w.unknowns {
		w.reach(Step{Kind: FindLetter, Letter: letter, Value: p.Values[letter]})
	}
	w.fillFrom(p.Expressions)
	return w.steps
}

func (w *working) follow(step algebra.Step) {
	if len(w.blanks)+len(w.unknowns) == 0 {
		return
	}
	w.reasoning = append(w.reasoning, step)
	switch step.Kind {
	case algebra.SumOfLine, algebra.SumOfCentre:
		if len(w.reasoning) == 1 {
			w.reach(Step{Kind: DeduceSum, Value: step.Value})
		}
	case algebra.Equation:
		if i := slices.Index(w.unknowns, step.Letter); i >= 0 && step.Value.Equal(w.Values[step.Letter]) {
			w.unknowns = slices.Delete(w.unknowns, i, i+1)
			w.reach(Step{Kind: FindLetter, Letter: step.Letter, Value: step.Value})
		}
	}
	w.fillFrom(step.Grid)
}

// fillFrom takes the blanks that a grid has right, and so with no letter but the puzzle's.
func (w *working) fillFrom(grid *algebra.Grid) {
	w.blanks = slices.DeleteFunc(w.blanks, func(cell magic.Cell) bool {
		if !w.holdsKey(grid, w.Expressions, cell) {
			return false
		}
		e, _ := entry(grid, cell)
		w.reach(Step{Kind: DeduceCell, Cell: cell, Value: e})
		return true
	})
}

func (w *working) reach(step Step) {
	if step.Algebra, w.reasoning = w.reasoning, nil; step.Algebra != nil {
		for _, facts := range step.Algebra[0].Lines {
			step.Lines = append(step.Lines, facts.Line)
		}
	}
	step.ByAlgebra = true
	w.steps = append(w.steps, step)
}
