package magic

import (
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"
)

// A Cell is a place in a square. Row and Col count from 0 at the top left.
type Cell struct{ Row, Col int }

// A Table is any square of numbers that can be read, however it is stored.
type Table interface {
	Order() int
	// At returns the number in a cell, or false if the cell is blank.
	At(row, col int) (Number, bool)
}

// A Grid is a square of numbers in memory, some of which may be blank.
type Grid struct {
	order int
	// A grid of small whole numbers costs one word a cell: the other two are made on demand.
	nums    []int64
	denLess []int64
	large   map[int]*big.Rat
}

// elsewhere marks a cell that is blank or in Grid.large. No small Number has this numerator.
const elsewhere = math.MinInt64

// NewGrid returns a blank grid. It panics if order is negative.
func NewGrid(order int) *Grid {
	if order < 0 {
		panic("magic: negative order")
	}
	return &Grid{order: order, nums: slices.Repeat([]int64{elsewhere}, order*order)}
}

// GridOf copies any table into a new grid.
func GridOf(t Table) *Grid {
	if g, ok := t.(*Grid); ok {
		return g.Clone()
	}
	g := NewGrid(t.Order())
	for row := range g.order {
		for col := range g.order {
			if x, ok := t.At(row, col); ok {
				g.Set(row, col, x)
			}
		}
	}
	return g
}

// Order returns the number of rows, which is also the number of columns.
func (g *Grid) Order() int { return g.order }

func (g *Grid) index(row, col int) int {
	if uint(row) >= uint(g.order) || uint(col) >= uint(g.order) {
		panic("magic: cell outside the grid")
	}
	return row*g.order + col
}

// At returns the number in a cell, or false if the cell is blank.
func (g *Grid) At(row, col int) (Number, bool) {
	i := g.index(row, col)
	switch {
	case g.nums[i] == elsewhere:
		large := g.large[i]
		return Number{large: large}, large != nil
	case g.denLess != nil:
		return Number{num: g.nums[i], denLess: g.denLess[i]}, true
	}
	return Number{num: g.nums[i]}, true
}

// Set writes x in a cell.
func (g *Grid) Set(row, col int, x Number) {
	i := g.index(row, col)
	if x.large != nil {
		if g.large == nil {
			g.large = map[int]*big.Rat{}
		}
		g.nums[i], g.large[i] = elsewhere, x.large
		return
	}
	if g.large != nil {
		delete(g.large, i)
	}
	if g.denLess == nil && x.denLess != 0 {
		g.denLess = make([]int64, len(g.nums))
	}
	if g.denLess != nil {
		g.denLess[i] = x.denLess
	}
	g.nums[i] = x.num
}

// Clear makes a cell blank.
func (g *Grid) Clear(row, col int) {
	i := g.index(row, col)
	g.nums[i] = elsewhere
	delete(g.large, i)
}

// Cells yields the cells of a square in reading order.
func Cells(order int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range order * order {
			if !yield(Cell{Row: i / order, Col: i % order}) {
				return
			}
		}
	}
}

// Blanks counts the blank cells.
func (g *Grid) Blanks() int {
	count := -len(g.large)
	for _, num := range g.nums {
		if num == elsewhere {
			count++
		}
	}
	return count
}

// Clone returns an independent copy.
func (g *Grid) Clone() *Grid {
	return &Grid{g.order, slices.Clone(g.nums), slices.Clone(g.denLess), maps.Clone(g.large)}
}

// Equal reports whether both grids have the same numbers and the same blanks.
func (g *Grid) Equal(other *Grid) bool {
	if g.order != other.order {
		return false
	}
	for row := range g.order {
		for col := range g.order {
			x, xFilled := g.At(row, col)
			y, yFilled := other.At(row, col)
			if xFilled != yFilled || !x.Equal(y) {
				return false
			}
		}
	}
	return true
}
