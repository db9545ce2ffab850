package compare

import "magicsquare/magic"

// A faulty program writes over its own numbers, which hides its first wrong move.
// So the usual faults are recognised by running them.

// A program is the choices made in coding the Siamese walk.
type program struct {
	start      magic.Cell
	first      int32
	below      int // what a blocked move adds to the row
	top, right int // where the walk comes back from those edges, or wall
	overwrites bool
}

// wall stands for an edge that blocks the move, as a taken cell does.
const wall = -1

type faultyProgram struct {
	mistake Mistake
	program program
}

func soundProgram(n int) program {
	return program{start: magic.Cell{Col: n / 2}, first: 1, below: 1, top: n - 1}
}

func faultyPrograms(w walk) (programs []faultyProgram) {
	n := w.side
	add := func(mistake Mistake, fault func(*program)) {
		p := soundProgram(n)
		if fault(&p); p != soundProgram(n) {
			programs = append(programs, faultyProgram{mistake, p})
		}
	}
	add(NoTakenTest, func(p *program) { p.overwrites = true })
	add(FromZero, func(p *program) { p.first = 0 }) // and 0 makes its cell look empty
	for _, below := range []int{-1, -3} {           // the second moves up and right, then two rows the wrong way
		add(BelowSign, func(p *program) { p.below = below })
	}
	for _, i := range []int{wall, 0, 1, n - 2, n - 1, n} {
		add(WrapTop, func(p *program) { p.top = i })
		add(WrapRight, func(p *program) { p.right = i })
	}
	add(WrapTop, func(p *program) { p.top, p.right = wall, wall })
	for _, start := range w.likelyStarts() {
		add(WrongStart, func(p *program) { p.start = start })
	}
	return programs
}

// likelyStarts returns the cell of 1 or, if that was written over, the cells by the middles and the corners.
func (w walk) likelyStarts() (starts []magic.Cell) {
	n := w.side
	if c, found := w.place(1); found {
		return []magic.Cell{{Row: wrapped(c.Row, n), Col: wrapped(c.Col, n)}}
	}
	for _, row := range []int{0, 1, n / 2, n - 1} {
		for _, col := range []int{0, n/2 - 1, n / 2, n/2 + 1, n - 1} {
			starts = append(starts, magic.Cell{Row: row, Col: col})
		}
	}
	return starts
}

// The ways in which a program can know that it must go below.
const (
	cellIsTaken = iota
	cellIsTakenOrCorner
	runIsOver // after every n numbers
	blockTests
)

// isOutputOf reports whether p, stopped at some number, leaves exactly this walk.
func (w walk) isOutputOf(p program) bool {
	for test := range blockTests {
		if clear(w.written); w.isOutputWith(p, test) {
			return true
		}
	}
	return false
}

func (w walk) isOutputWith(p program, test int) bool {
	n := w.side
	written, stride := w.written, n+1
	row, col, kept := p.start.Row, p.start.Col, 0
	for v := p.first; v < p.first+int32(n*n); v++ {
		if row < n && col < n {
			switch held := w.at(row, col); {
			case held < v: // a number can only give way to a larger one
				return false
			case held == v && v > 0:
				kept++
			}
		}
		if written[row*stride+col] = v > 0; kept > 0 && kept == w.filled {
			return true
		}
		nextRow, nextCol := row-1, col+1
		blocked := test == cellIsTakenOrCorner && nextRow < 0 && nextCol == n
		if nextRow < 0 {
			nextRow = p.top
		}
		if nextCol == n {
			nextCol = p.right
		} else if nextCol > n {
			nextCol = 0
		}
		switch {
		case nextRow == wall || nextCol == wall:
			blocked = true
		case test == runIsOver:
			blocked = int(v)%n == 0
		default:
			blocked = blocked || written[nextRow*stride+nextCol]
		}
		if blocked && !p.overwrites {
			nextRow, nextCol = wrapped(row+p.below, n), col
		}
		row, col = nextRow, nextCol
	}
	return false
}

// isEvenWalk reports whether got is the Siamese walk, although its order is even.
func isEvenWalk(got *paper) bool {
	if got.order%2 == 1 || got.filled < 3 {
		return false
	}
	w, p := wholeWalk(got), soundProgram(got.order)
	for _, p.start = range w.likelyStarts() {
		if w.isOutputOf(p) {
			return true
		}
	}
	return false
}
