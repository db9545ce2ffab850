package magic

// An Action is what a step does to the square.
type Action uint8

const (
	// Explain changes nothing: it works out the constant, or looks at the sums.
	Explain Action = iota
	// Outline draws a border around Areas and names them Label.
	Outline
	// Mark shades the cells of Areas, replacing any earlier mark and Label on them.
	Mark
	// Write puts Value in Cell, replacing what was there.
	Write
	// Swap exchanges Value, in Cell before the step, with OtherValue in Other.
	Swap
	// Move takes Value from Other and puts it in Cell.
	Move
)

// An Area is a rectangle of cells.
type Area struct{ Row, Col, Rows, Cols int }

// Contains reports whether c is in the area.
func (a Area) Contains(c Cell) bool {
	return c.Row >= a.Row && c.Row < a.Row+a.Rows && c.Col >= a.Col && c.Col < a.Col+a.Cols
}

// A Step is one thing that a person does when carrying out a method by hand.
// Cells lie outside the square only where the method itself goes there.
type Step struct {
	Phase  string // code shared by the consecutive steps of one stage of the method
	Rule   string // code of the rule that this step applies
	Action Action

	Cell       Cell
	Value      int64
	Other      Cell
	OtherValue int64

	// Areas is what Outline and Mark act on. For a Write it is the part of the
	// square being filled, such as a quadrant, or nil for all of it.
	Areas []Area
	Label string // a name that is the same in every language: "A", "A-1", "L"
	Group int    // marks and outlines of one group belong together, and share a colour

	// How a Write found its cell, each nil where it does not apply.
	From    *Cell // the previous number's cell
	Ghost   *Cell // the place past the edge where the move would have landed
	Blocked *Cell // the taken cell that turned the move aside
}
