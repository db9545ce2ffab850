package solve

import "magicsquare/magic"

// A Status is what is known so far.
type Status uint8

// A search that runs out of time is Unfinished or Solved, never None.
const (
	Unfinished Status = iota // neither a solution nor a proof that there is none
	Solved                   // at least one solution
	None                     // proved to have no solution
)

// A Result is the state of a search at one moment.
type Result struct {
	Status Status
	// Done says that the search has nothing left to do.
	Done bool
	// Rule is the rule in use. Its Numbers are never unset.
	Rule Rule
	// CluesAdded says that only the missing numbers were listed: see Rule.For.
	CluesAdded bool
	// NotNormal says why 1 to n² was put aside, when no numbers were given and
	// the search went on with any numbers. It is nil otherwise.
	NotNormal *Reason
	// Reason says why there is no solution. It is nil unless Status is None.
	Reason *Reason

	// Solutions are the first ones found, all different and all verified. They
	// are shared with later results: clone one before changing it.
	Solutions []*magic.Grid
	// Sum is the sum, or the product, of each line of Solutions[0].
	Sum magic.Number
	// SumVaries says that other solutions have another sum.
	SumVaries bool
	// Count is how many solutions were found. Rotations and reflections count separately.
	Count int64
	// Exact says that there are no more than Count.
	Exact bool
	// Infinite says that there is no end to the solutions. Solutions then holds
	// one example, and Free is how many blanks can be chosen independently.
	Infinite bool
	Free     int

	// Percent is a rough measure of progress, for a progress bar. It can go down.
	Percent int
	// Work is how many units have been spent.
	Work int64
}

// Unique reports whether there is proved to be exactly one solution.
func (r Result) Unique() bool { return r.Exact && r.Count == 1 }

// Several reports whether more than one solution is known to exist.
func (r Result) Several() bool { return r.Infinite || r.Count > 1 }

// A ReasonCode is a kind of proof that there is no solution.
type ReasonCode string

// Each code is listed with the fields of Reason that it sets. In a square of
// products, read "product" for "sum".
const (
	TooFewNumbers  ReasonCode = "too-few-numbers"  // Count numbers for the whole square
	ClueOutside    ReasonCode = "clue-outside"     // Value, in Cell, is not one of the numbers
	ClueRepeated   ReasonCode = "clue-repeated"    // Value, allowed Count times, comes once more in Cell
	ClueZero       ReasonCode = "clue-zero"        // Cell makes a product 0
	SumNotOfSet    ReasonCode = "sum-not-of-set"   // the numbers make every line Value, not Sum
	SumOutOfReach  ReasonCode = "sum-out-of-reach" // no line of these numbers adds up to Sum
	SumNotWhole    ReasonCode = "sum-not-whole"    // Sum is forced, and is not whole
	LineWrong      ReasonCode = "line-wrong"       // Lines[0] is full and adds up to Value, not Sum
	LinesDiffer    ReasonCode = "lines-differ"     // full Lines[0] adds up to Value, full Lines[1] to Sum
	LineTooLow     ReasonCode = "line-too-low"     // Lines[0] makes at most Value, short of Sum
	LineTooHigh    ReasonCode = "line-too-high"    // Lines[0] makes at least Value, past Sum
	ForcedOutside  ReasonCode = "forced-outside"   // Cell must be Value, which is not one of the numbers
	ForcedRepeated ReasonCode = "forced-repeated"  // Cell must be Value, which is used elsewhere
	CentreNotThird ReasonCode = "centre-not-third" // the centre of a 3×3 is Value, not a third of Sum
	CentreNotWhole ReasonCode = "centre-not-whole" // the centre of a 3×3 would be Value, a third of Sum
	CornerNotMean  ReasonCode = "corner-not-mean"  // the corner Cell of a 3×3 is Value, not the mean of Terms
	LinesConflict  ReasonCode = "lines-conflict"   // Lines cannot all have one sum (Sum, if HasSum)
	NoWholeFilling ReasonCode = "no-whole-filling" // every solution has a fraction
	SignsConflict  ReasonCode = "signs-conflict"   // no choice of signs gives every product the same one
	NeedsRoot      ReasonCode = "needs-root"       // every square of products has an irrational number
	OrderTwo       ReasonCode = "order-two"        // a 2×2 square needs four equal numbers
	Exhausted      ReasonCode = "exhausted"        // a complete search found nothing
)

// A Reason says why there is no solution.
type Reason struct {
	Code   ReasonCode
	Order  int
	Rule   Rule // under which there is none
	Lines  []magic.Line
	Cell   magic.Cell
	Value  magic.Number
	Terms  []magic.Number
	Sum    magic.Number
	HasSum bool
	Count  int
}

// Cells returns the cell at fault, if the reason has one, for highlighting beside Lines.
func (r *Reason) Cells() []magic.Cell {
	switch r.Code {
	case ClueOutside, ClueRepeated, ClueZero, ForcedOutside, ForcedRepeated, CentreNotThird, CentreNotWhole, CornerNotMean:
		return []magic.Cell{r.Cell}
	}
	return nil
}
