package magic

// A LineKind is one of the four kinds of line whose sums make a square magic.
type LineKind uint8

// The kinds of line.
const (
	Row          LineKind = iota
	Column                // top to bottom
	Diagonal              // top left to bottom right
	AntiDiagonal          // top right to bottom left
)

// A Line is a row, a column or a diagonal. Index is 0 for the two main
// diagonals; any other makes a broken diagonal, moved that many columns right.
type Line struct {
	Kind  LineKind
	Index int
}

// Lines lists the rows, the columns, then the two diagonals of a square.
func Lines(order int) []Line {
	lines := make([]Line, 0, 2*order+2)
	for _, kind := range []LineKind{Row, Column} {
		for i := range order {
			lines = append(lines, Line{kind, i})
		}
	}
	return append(lines, Line{Kind: Diagonal}, Line{Kind: AntiDiagonal})
}

// Cell returns the line's i-th cell in reading order.
func (l Line) Cell(order, i int) Cell {
	switch l.Kind {
	case Row:
		return Cell{l.Index, i}
	case Column:
		return Cell{i, l.Index}
	case Diagonal:
		return Cell{i, (i + l.Index) % order}
	}
	return Cell{i, (order - 1 - i + l.Index) % order}
}

// Contains reports whether the line passes through c.
func (l Line) Contains(order int, c Cell) bool {
	if l.Kind == Row {
		return c.Row == l.Index
	}
	return l.Cell(order, c.Row) == c
}

// Sum adds up the line's numbers in t, and counts its blanks.
func (l Line) Sum(t Table) (sum Number, blanks int) {
	order := t.Order()
	for i := range order {
		c := l.Cell(order, i)
		if x, ok := t.At(c.Row, c.Col); ok {
			sum = sum.Add(x)
		} else {
			blanks++
		}
	}
	return sum, blanks
}

// Constant returns n(n² + 1)/2, the sum of each line of a magic square of 1 to n².
func Constant(order int) Number {
	n := Int(int64(order))
	return n.Mul(n.Mul(n).Add(Int(1))).Div(Int(2))
}
