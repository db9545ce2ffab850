package algebra

import (
	"slices"

	"magicsquare/magic"
)

// A Verdict says for which values of its letters a grid is magic, or can be made so.
type Verdict uint8

// The verdicts.
const (
	Never     Verdict = iota // the last step is Impossible
	Sometimes                // only with the values in Result.Letters
	Always
)

// A Result is what Check or Complete found.
type Result struct {
	Verdict Verdict
	// Lines are those of the grid as it was given, in the order of magic.Lines.
	Lines []LineFacts
	// Letters are the values forced on the given letters, in terms of the Free ones.
	Letters Values
	// Free lists the given letters that may have any value.
	Free []rune
	// Added lists the new letters in Grid, one for each blank that can be chosen freely.
	Added []rune
	// Grid is the square after the last step, with Letters replaced by their values.
	Grid *Grid
	// Sum is what every full line of Grid adds up to, unless the verdict is Never.
	Sum   Expr
	Steps []Step
}

// LineFacts describe a line at one moment.
type LineFacts struct {
	Line   magic.Line
	Known  []Expr // in reading order
	Total  Expr   // of Known
	Blanks int
}

// A StepKind is one way of reasoning about a square with letters.
type StepKind uint8

// The kinds of step. More may be added.
const (
	// SumOfLine finds the sum, Value, from Lines[0], which is full.
	SumOfLine StepKind = iota
	// SumOfCentre finds the sum of a 3×3, Value, from its centre.
	SumOfCentre
	// Centre fills the centre of a 3×3 from the sum.
	Centre
	// LastBlank fills the only blank of Lines[0].
	LastBlank
	// Comparing fills a cell without the sum: the only blank of Lines[0] is one of the two of Lines[1].
	Comparing
	// Opposites fills the centre of a 3×3 with the mean of Terms, the two ends of a line through it.
	Opposites
	// Corner fills a corner of a 3×3 with the mean of Terms, the two side cells far from it.
	Corner
	// Naming fills a cell with the help of a new Letter, since nothing else applies.
	Naming
	// Equation finds that Letter is Value, by solving the equation between its Sides.
	Equation
	// Impossible is an equation that no values satisfy.
	Impossible
)

// A Step is one piece of reasoning, with the facts needed to spell out its algebra.
type Step struct {
	Kind StepKind
	// Cell is where Value goes, if the step Fills.
	Cell   magic.Cell
	Letter rune
	Value  Expr
	Lines  []LineFacts // the lines to look at, just before the step
	// Cells are others to look at, and Terms what they hold. An equation with no Lines is about a Cell of a 3×3,
	// which holds Held but must be the mean of Terms or, if there are none, a third of the sum.
	Cells []magic.Cell
	Terms []Expr
	Held  Expr
	Sum   Expr  // as known before the step; 0 if it was not
	Grid  *Grid // the square after the step
}

// Fills reports whether the step writes Value in Cell.
func (s Step) Fills() bool {
	return s.Kind >= Centre && s.Kind <= Naming
}

// Sides returns the equation of an Equation or Impossible step: the totals of
// its two lines, that of its only line and the sum, or what its cell holds and must hold.
func (s Step) Sides() (left, right Expr) {
	switch {
	case len(s.Lines) > 1:
		return s.Lines[0].Total, s.Lines[1].Total
	case len(s.Lines) == 1:
		return s.Lines[0].Total, s.Sum
	case s.Terms != nil:
		return s.Held, mean(s.Terms)
	}
	return s.Held, s.Sum.Scale(magic.Fraction(1, 3))
}

// OddLines returns the commonest total of the given full lines, and the full lines that have another.
func (r *Result) OddLines() (commonest Expr, odd []LineFacts) {
	full := slices.DeleteFunc(slices.Clone(r.Lines), func(line LineFacts) bool { return line.Blanks > 0 })
	for i, candidate := range full {
		others := slices.DeleteFunc(slices.Clone(full), func(line LineFacts) bool { return line.Total.Equal(candidate.Total) })
		if i == 0 || len(others) < len(odd) {
			commonest, odd = candidate.Total, others
		}
	}
	return commonest, odd
}

// A LimitCode says which limit a grid went past.
type LimitCode string

// The limits.
const (
	OrderOutOfRange LimitCode = "order-out-of-range"
	TooManyLetters  LimitCode = "too-many-letters" // are needed to name the blanks
	TooManyDigits   LimitCode = "too-many-digits"  // in a coefficient, as given or as worked out
)

// A LimitError is a grid that is past a limit.
type LimitError struct {
	Code  LimitCode
	Limit int
}

// Error returns the code. Package words has a sentence for people.
func (e *LimitError) Error() string { return "algebra: " + string(e.Code) }
