package compare

import "magicsquare/magic"

// A walk is an attempt at the Siamese method, in a whole square or in a quadrant.
// Its rows and columns count from its own corner, and its numbers from 1.
type walk struct {
	paper  *paper
	corner magic.Cell
	side   int
	before int32 // how many numbers come before its first
	filled int
	// written is where a program under trial has written, with a row and a column to spare.
	written []bool
}

func newWalk(p *paper, corner magic.Cell, side int, before int32) walk {
	w := walk{p, corner, side, before, 0, make([]bool, (side+1)*(side+1))}
	for i := range side * side {
		if w.at(i/side, i%side) != 0 {
			w.filled++
		}
	}
	return w
}

func wholeWalk(p *paper) walk { return newWalk(p, magic.Cell{}, p.order, 0) }

func (w walk) at(row, col int) int32 {
	v := w.paper.at(magic.Cell{Row: w.corner.Row + row, Col: w.corner.Col + col})
	if v == 0 {
		return 0
	}
	return v - w.before
}

func (w walk) place(v int32) (c magic.Cell, found bool) {
	if at := w.paper.place(w.before + v); at != nil && int(v) <= w.side*w.side {
		return magic.Cell{Row: at.Row - w.corner.Row, Col: at.Col - w.corner.Col}, true
	}
	return c, false
}

// mistake names what went wrong, or returns "". wrong is the first number out of place.
func (w walk) mistake(wrong int32) Mistake {
	for _, faulty := range faultyPrograms(w) {
		if w.isOutputOf(faulty.program) {
			return faulty.mistake
		}
	}
	// No program did it, so judge the first wrong move. It is only a slip of the pen unless the walk carries on from there.
	kind := WrongStart
	if wrong > 1 {
		kind = w.move(wrong - 1)
	} else if c, _ := w.place(1); !(magic.Area{Rows: w.side, Cols: w.side}).Contains(c) {
		return ""
	}
	const telling = 3
	for v := wrong; v < wrong+telling && int(w.before+v) != w.paper.filled; v++ {
		if next := w.move(v); next != lawful && next != kind {
			return ""
		}
	}
	if _, found := w.place(wrong); kind == strange || !found {
		return ""
	}
	return kind
}

// What a move can be, besides a Mistake.
const (
	lawful  Mistake = ""
	strange Mistake = "?"
)

// move judges the move from v to v + 1.
func (w walk) move(v int32) Mistake {
	from, hasFrom := w.place(v)
	to, hasTo := w.place(v + 1)
	if !hasFrom || !hasTo {
		return strange
	}
	shifted := func(down, right int) magic.Cell {
		return magic.Cell{Row: wrapped(from.Row+down, w.side), Col: wrapped(from.Col+right, w.side)}
	}
	aim, below := shifted(-1, 1), shifted(1, 0)
	held := w.at(aim.Row, aim.Col)
	taken, likeAim := held > 0 && held < v, to.Row == aim.Row || to.Col == aim.Col || to == below
	switch {
	case to == aim, taken && to == below:
		return lawful
	case taken && to == shifted(-1, 0):
		return BelowSign
	case !taken && likeAim && from.Row == 0:
		return WrapTop
	case !taken && likeAim && from.Col == w.side-1:
		return WrapRight
	}
	return strange
}

func wrapped(i, n int) int { return (i%n + n) % n }
