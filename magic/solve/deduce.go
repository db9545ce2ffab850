package solve

import "magicsquare/magic"

// A DeductionKind is one way of reasoning about a square. "Sum" stands for
// "product" throughout, and means are geometric, when the rule asks for products.
type DeductionKind uint8

// The kinds of deduction. More may be added.
const (
	// ByLastBlank fills the only blank of Lines[0].
	ByLastBlank DeductionKind = iota
	// BySumOfLine finds the sum from Lines[0], which is full.
	BySumOfLine
	// BySumOfCentre finds the sum of a 3×3 from its centre, Terms[0].
	BySumOfCentre
	// BySumOfNumbers finds the sum by sharing Terms[0], the total of Numbers, among the rows.
	BySumOfNumbers
	// ByCentre fills the centre of a 3×3 from the sum.
	ByCentre
	// ByComparing fills a cell without the sum: the only blank of Lines[0] is one of the two of Lines[1].
	ByComparing
	// ByOpposites fills the centre of a 3×3 with the mean of Terms, the two ends of a line through it.
	ByOpposites
	// ByOnlyPair places one of the only two unused numbers that complete Lines[0]. With the
	// other, Terms[0], the crossing Lines[1] would need Terms[1], which is not to be had.
	ByOnlyPair
	// ByCrossing places the only number found in the Ways of each of Lines.
	ByCrossing
	// ByCorner fills a corner of a 3×3 with the mean of Terms, the two side cells far from it.
	ByCorner
	// BySearch takes a cell from a solution, because no deduction applies.
	BySearch
	// ByChoice is BySearch where the square is known to have several solutions.
	ByChoice
	// ByClue looks at a given cell. It always has a Clash.
	ByClue
)

// A Clash is what makes a deduction a proof that the square has no solution.
type Clash uint8

// Each clash is told in the fields of its Deduction.
const (
	NoClash       Clash = iota // the deduction holds
	ClashOutside               // Value is not one of the numbers allowed
	ClashUsed                  // Value is already in the square
	ClashNotWhole              // Value should be whole
	ClashZero                  // Value is 0 in a square of products
	ClashOtherSum              // Value, a sum just found, is not Sum
	ClashNoWay                 // no unused numbers complete Lines[0]
	ClashNoCommon              // Lines have no number in common for Cell
	ClashFilled                // Cell holds another number than Value
)

// A Deduction is one step of reasoning, with the facts needed to spell out its arithmetic.
type Deduction struct {
	Kind  DeductionKind
	Clash Clash

	// Value goes in Cell, or is the sum if FindsSum.
	Cell  magic.Cell
	Value magic.Number

	Lines []LineFacts    // the lines to look at
	Cells []magic.Cell   // other cells to look at
	Terms []magic.Number // see each kind

	Order   int
	Numbers Numbers
	Product bool
	Sum     magic.Number // as known before this step; 0 if it was not
	// Base is the number of which every clue is a power, in a square of products that has one. Otherwise it is 0.
	Base magic.Number
}

// LineFacts describe a line just before a deduction.
type LineFacts struct {
	Line   magic.Line
	Known  []magic.Number // its numbers, in reading order
	Blanks int
	// Need is what the blanks must make together, where the sum is known.
	Need magic.Number
	// Ways lists every set of unused numbers that makes Need, where the deduction rests on that.
	Ways [][]magic.Number
}

// FindsSum reports whether the deduction is about the sum, and not about a cell.
func (d Deduction) FindsSum() bool {
	return d.Kind == BySumOfLine || d.Kind == BySumOfCentre || d.Kind == BySumOfNumbers
}

// Fills reports whether the deduction writes Value in Cell.
func (d Deduction) Fills() bool { return d.Clash == NoClash && !d.FindsSum() }
