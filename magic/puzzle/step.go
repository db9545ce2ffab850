package puzzle

import (
	"maps"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/solve"
)

// A StepKind is one move in the working of a task.
type StepKind string

// The kinds of step. More may be added.
const (
	DeduceSum  StepKind = "deduce-sum"  // Deduction finds that the sum is Value
	DeduceCell StepKind = "deduce-cell" // Deduction puts Value in Cell

	AddLine   StepKind = "add-line"   // Lines[0] adds up to Value
	AllAgree  StepKind = "all-agree"  // every line adds up to Value, so the grid is magic
	TwoDiffer StepKind = "two-differ" // the two Lines differ, so it is not

	MostAgree  StepKind = "most-agree"  // Lines, all the rows but one, show that the sum is Value
	ShareTotal StepKind = "share-total" // the total, shared among the rows, shows that it is Value
	WrongLine  StepKind = "wrong-line"  // Lines[0] adds up to Value, which is not the sum
	Replace    StepKind = "replace"     // Cell, where the wrong Lines cross, should hold Value
	Swap       StepKind = "swap"        // swapping the two Cells mends the wrong Lines

	FindLetter StepKind = "find-letter" // Letter is Value, as Lines[0] has the sum, or that of Lines[1]
	PutLetter  StepKind = "put-letter"  // with Value for Letter, Cells become numbers
)

// A Step is part of a hint or of a worked correction. Package words phrases it.
type Step struct {
	Kind StepKind
	// Lines are those to light. So are Cells, but for Replace and Swap they are the answer.
	Lines []magic.Line
	Cells []magic.Cell

	Cell   magic.Cell
	Letter rune
	Value  algebra.Expr
	// Deduction is about the numbers of Clues, or for Powers about their exponents.
	Deduction solve.Deduction
	// Algebra takes its place if ByAlgebra: all the reasoning since the step before, which may be none.
	Algebra   []algebra.Step
	ByAlgebra bool
}

// Writes reports whether Puzzle.Take changes an answer by this step. The others lead up to one that does.
func (s Step) Writes() bool {
	return !slices.Contains([]StepKind{DeduceSum, MostAgree, ShareTotal, WrongLine, PutLetter}, s.Kind)
}

// Steps returns the working from what is right in an answer to the end. From an empty answer, it is the whole correction.
func (p *Puzzle) Steps(a Answer) []Step {
	if p.own && p.Task != Judge {
		return p.algebraSteps(a)
	}
	return p.Task.row().steps(p, a)
}

// Hint returns the next steps, up to the first that writes something. There are none once the task is solved.
func (p *Puzzle) Hint(a Answer) []Step {
	steps := p.Steps(a)
	return steps[:slices.IndexFunc(steps, Step.Writes)+1]
}

// Take returns the answer with a step carried out. It leaves a as it was.
func (p *Puzzle) Take(a Answer, s Step) Answer {
	switch s.Kind {
	case DeduceCell:
		grid, order := p.Shown(), p.Clues.Order()
		for i := range order * order {
			if e, ok := entry(a.Grid, cellAt(i, order)); ok {
				if _, given := p.Clues.At(i/order, i%order); !given {
					grid.Set(i/order, i%order, e)
				}
			}
		}
		grid.Set(s.Cell.Row, s.Cell.Col, s.Value)
		a.Grid = grid
	case Replace, Swap:
		a.Grid = p.Key()
	case AddLine:
		sums := map[magic.Line]algebra.Expr{}
		maps.Copy(sums, a.Sums)
		sums[s.Lines[0]], a.Sums = s.Value, sums
	case AllAgree, TwoDiffer:
		a.Magic = new(s.Kind == AllAgree)
	case FindLetter:
		values := algebra.Values{}
		maps.Copy(values, a.Values)
		values[s.Letter], a.Values = s.Value, values
	}
	return a
}
