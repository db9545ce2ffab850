package algebra

import (
	"slices"

	"magicsquare/magic"
)

// MaxOrder is the largest order of a grid with letters that is checked or completed.
const MaxOrder = 12

// A Grid is a square of expressions, some of which may be blank.
type Grid struct {
	order int
	cells []*Expr // nil for a blank
}

// NewGrid returns a blank grid. It panics if order is negative.
func NewGrid(order int) *Grid {
	if order < 0 {
		panic("algebra: negative order")
	}
	return &Grid{order, make([]*Expr, order*order)}
}

// GridOf copies a table of numbers into a new grid.
func GridOf(t magic.Table) *Grid {
	g := NewGrid(t.Order())
	for i := range g.cells {
		if x, ok := t.At(i/g.order, i%g.order); ok {
			g.cells[i] = new(Const(x))
		}
	}
	return g
}

// Order returns the number of rows, which is also the number of columns.
func (g *Grid) Order() int { return g.order }

func (g *Grid) index(row, col int) int {
	if uint(row) >= uint(g.order) || uint(col) >= uint(g.order) {
		panic("algebra: cell outside the grid")
	}
	return row*g.order + col
}

// At returns the expression in a cell, or false if the cell is blank.
func (g *Grid) At(row, col int) (Expr, bool) {
	if e := g.cells[g.index(row, col)]; e != nil {
		return *e, true
	}
	return Expr{}, false
}

// Set writes e in a cell.
func (g *Grid) Set(row, col int, e Expr) { g.cells[g.index(row, col)] = &e }

// Clear makes a cell blank.
func (g *Grid) Clear(row, col int) { g.cells[g.index(row, col)] = nil }

// Blanks counts the blank cells.
func (g *Grid) Blanks() (count int) {
	for _, e := range g.cells {
		if e == nil {
			count++
		}
	}
	return count
}

// Clone returns an independent copy.
func (g *Grid) Clone() *Grid { return &Grid{g.order, slices.Clone(g.cells)} }

// Equal reports whether both grids have equal expressions and the same blanks.
func (g *Grid) Equal(other *Grid) bool {
	return slices.EqualFunc(g.cells, other.cells, func(a, b *Expr) bool {
		return a == b || a != nil && b != nil && a.Equal(*b)
	})
}

// Letters lists the letters in the grid, in alphabetical order.
func (g *Grid) Letters() []rune { return lettersOf(g.cells) }

func lettersOf(cells []*Expr) []rune {
	var letters []rune
	for _, e := range cells {
		if e != nil {
			for _, t := range e.terms {
				letters = append(letters, t.Letter)
			}
		}
	}
	slices.Sort(letters)
	return slices.Compact(letters)
}

// Substitute returns a new grid in which the letters that have a value are replaced.
func (g *Grid) Substitute(values Values) *Grid {
	result := NewGrid(g.order)
	for i, e := range g.cells {
		if e != nil {
			result.cells[i] = new(e.Substitute(values))
		}
	}
	return result
}

// Numbers returns the grid's numbers, with a blank wherever a cell has a letter,
// and whether no cell has one.
func (g *Grid) Numbers() (numbers *magic.Grid, all bool) {
	numbers, all = magic.NewGrid(g.order), true
	for i, e := range g.cells {
		if e == nil {
			continue
		}
		if x, ok := e.Number(); ok {
			numbers.Set(i/g.order, i%g.order, x)
		} else {
			all = false
		}
	}
	return numbers, all
}

// Sum adds up a line's expressions, and counts its blanks.
func (g *Grid) Sum(line magic.Line) (sum Expr, blanks int) {
	for i := range g.order {
		c := line.Cell(g.order, i)
		if e, ok := g.At(c.Row, c.Col); ok {
			sum = sum.Add(e)
		} else {
			blanks++
		}
	}
	return sum, blanks
}
