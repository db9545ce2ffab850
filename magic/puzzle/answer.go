package puzzle

import (
	"iter"
	"maps"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// An Answer is what a learner has written so far. Nil is nothing yet.
type Answer map[solve.Place]algebra.Expr

// Conclusion is the place of a verdict, or of the step that mends a grid.
var Conclusion = solve.Place{Kind: solve.Conclusion}

// Verdict returns what stands at Conclusion for yes or for no.
func Verdict(yes bool) algebra.Expr {
	if yes {
		return algebra.Const(magic.Int(1))
	}
	return algebra.Expr{}
}

// A Mark says what is wrong in an answer. What is still missing is not wrong.
type Mark struct {
	Solved bool
	// Wrong are the entries that cannot all stay, the one to look at first.
	Wrong []solve.Place
	// Why is a step that shows the fault without giving the answer away, or what a verdict still lacks. It may be nil.
	Why *solve.Step
	// Undecided says that no rule is broken, but that a short search could not tell whether a solution keeps the entries.
	Undecided bool
}

// Mark judges an answer. Any number or expression of the right value is right.
func (p *Puzzle) Mark(a Answer) Mark { return p.Task.row().mark(p, a) }

// Steps yields the working from what is right in an answer to the end. From no answer, it is the whole correction.
func (p *Puzzle) Steps(a Answer) iter.Seq[solve.Step] { return p.Task.row().steps(p, a) }

// Writes reports whether Take changes an answer by a step. The others lead up to one that does.
func (p *Puzzle) Writes(s solve.Step) bool {
	return s.Place == Conclusion || s.Place.Kind != solve.Nowhere && p.Move() <= Decides
}

// Hint returns the next steps, up to the first that writes something. There are none once the task is solved.
func (p *Puzzle) Hint(a Answer) (steps []solve.Step) {
	for step := range p.Steps(a) {
		steps = append(steps, step)
		if p.Writes(step) {
			break
		}
	}
	return steps
}

// Conclusion returns the step that ends the task, unless that is only to fill every place.
func (p *Puzzle) Conclusion() (last solve.Step, concludes bool) {
	if p.Move() == Fills {
		return last, false
	}
	for last = range p.Steps(nil) {
	}
	return last, true
}

// Take returns the answer with a step carried out. It leaves a as it was.
func (p *Puzzle) Take(a Answer, s solve.Step) Answer {
	if !p.Writes(s) {
		return a
	}
	next := Answer{}
	maps.Copy(next, a)
	next[s.Place] = s.Value
	if s.Place == Conclusion && s.Cells != nil { // a mend, which replaces any that was tried
		clear(next)
		for _, c := range s.Cells {
			next[solve.CellPlace(c)] = p.solutionAt(c)
		}
	}
	return next
}

// Grid returns the clues with an answer's cells written in.
func (p *Puzzle) Grid(a Answer) *notation.Written {
	grid, manner := p.Clues.Clone(), p.Manner()
	for c := range magic.Cells(grid.Order()) {
		if value, written := a[solve.CellPlace(c)]; written {
			grid.Set(c, manner.Entry(value))
		}
	}
	return grid
}

// linesAndConclusion are the places of a task on a full grid.
func linesAndConclusion(p *Puzzle) (places []solve.Place) {
	for _, line := range p.lines() {
		places = append(places, solve.LinePlace(line))
	}
	return append(places, Conclusion)
}
