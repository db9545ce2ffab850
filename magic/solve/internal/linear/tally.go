// Package linear solves the equations "every line has the same sum" exactly.
//
// Rows and columns are the vertices of a graph whose edges are the blanks. The
// blanks of a spanning forest follow from the others by subtraction, which
// leaves one equation for each component and two for the diagonals. Time and
// memory therefore grow with the number of cells, not with its square.
//
// Lines are numbered as in magic.Lines.
package linear

import (
	"magicsquare/magic"
	"magicsquare/magic/solve/internal/work"
)

// A Tally is what the clues put in each line.
type Tally struct {
	Clues  *magic.Grid
	Known  []magic.Number // the sum, or the product, of the line's clues
	Blanks []int
	Last   []magic.Cell // the line's last blank
}

// Through returns the lines through a cell, in buffer.
func Through(order, row, col int, buffer *[4]int) []int {
	lines := append(buffer[:0], row, order+col)
	if row == col {
		lines = append(lines, 2*order)
	}
	if row+col == order-1 {
		lines = append(lines, 2*order+1)
	}
	return lines
}

// NewTally returns a tally that is ready once q has run.
func NewTally(q *work.Queue, clues *magic.Grid, product bool) *Tally {
	order := clues.Order()
	lines := 2*order + 2
	t := &Tally{clues, make([]magic.Number, lines), make([]int, lines), make([]magic.Cell, lines)}
	if product {
		for line := range t.Known {
			t.Known[line] = magic.Int(1)
		}
	}
	q.Cells(order, func(row, col int) (cost int) {
		x, filled := clues.At(row, col)
		for _, line := range Through(order, row, col, new([4]int)) {
			switch {
			case !filled:
				t.Blanks[line]++
				t.Last[line] = magic.Cell{Row: row, Col: col}
			case product:
				t.Known[line] = t.Known[line].Mul(x)
			default:
				t.Known[line] = t.Known[line].Add(x)
			}
			cost += work.Cost(t.Known[line])
		}
		return cost
	})
	return t
}
