package solve

import (
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
)

// A Place is where something is found or written. The zero value is nowhere.
type Place struct {
	Kind   PlaceKind
	Cell   magic.Cell
	Line   magic.Line
	Letter rune
}

// A PlaceKind says which field of a Place counts.
type PlaceKind uint8

// The kinds of place.
const (
	Nowhere    PlaceKind = iota
	InCell               // what Cell holds
	OnLine               // the sum of Line
	OfLetter             // the value of Letter
	Conclusion           // the answer to a question about the whole grid
)

// CellPlace returns the place of a cell.
func CellPlace(c magic.Cell) Place { return Place{Kind: InCell, Cell: c} }

// LinePlace returns the place of a line's sum.
func LinePlace(line magic.Line) Place { return Place{Kind: OnLine, Line: line} }

// LetterPlace returns the place of a letter's value.
func LetterPlace(letter rune) Place { return Place{Kind: OfLetter, Letter: letter} }

// A StepKind says what a step comes to. Package puzzle adds those of its tasks.
type StepKind string

// The kinds of step in completing a grid. More may be added.
const (
	FindsSum      StepKind = "sum"
	FillsCell     StepKind = "cell"
	FindsLetter   StepKind = "letter"
	Contradiction StepKind = "contradiction" // there is no solution
)

// A Step is one piece of an explanation, whichever engine made it. Package words tells it.
type Step struct {
	Kind  StepKind
	Place Place // of Value, or what a contradiction is about
	Value algebra.Expr
	Lines []magic.Line // to look at
	Cells []magic.Cell // to look at

	// The reasoning is about numbers or about letters. With neither, the step can be read off Grid.
	Deduction *Deduction
	Algebra   *algebra.Step
	// Before are steps that only lead up to this one, and are told with it.
	Before []Step

	Grid    *notation.Written // that is being explained
	Product bool
	Sum     algebra.Expr // that its lines must make, for a step with no reasoning
}

// Searched reports a step that was taken from a solution, because no deduction applied.
func (s Step) Searched() bool {
	return s.Deduction != nil && (s.Deduction.Kind == BySearch || s.Deduction.Kind == ByChoice)
}

func stepOfDeduction(d Deduction, grid *notation.Written) Step {
	step := Step{Kind: FindsSum, Value: algebra.Const(d.Value), Cells: d.Cells, Deduction: &d, Grid: grid, Product: d.Product}
	if !d.FindsSum() {
		step.Kind, step.Place = FillsCell, CellPlace(d.Cell)
	}
	if d.Clash != NoClash {
		step.Kind = Contradiction
	}
	for _, facts := range d.Lines {
		step.Lines = append(step.Lines, facts.Line)
	}
	return step
}

func stepOfAlgebra(s algebra.Step, grid *notation.Written) Step {
	step := Step{Kind: FindsSum, Value: s.Value, Cells: s.Cells, Algebra: &s, Grid: grid}
	switch {
	case s.Fills():
		step.Kind, step.Place = FillsCell, CellPlace(s.Cell)
	case s.Kind == algebra.Equation:
		step.Kind, step.Place = FindsLetter, LetterPlace(s.Letter)
	case s.Kind == algebra.Impossible:
		step.Kind = Contradiction
	}
	if !s.Fills() && s.Lines == nil {
		step.Cells = append([]magic.Cell{s.Cell}, s.Cells...)
	}
	for _, facts := range s.Lines {
		step.Lines = append(step.Lines, facts.Line)
	}
	return step
}
