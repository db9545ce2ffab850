package notation

import (
	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// A Reading is a grid, and all else that its text held.
type Reading struct {
	Grid  *magic.Grid
	Style magic.Style // how the text wrote numbers that are not whole
	Aside []Aside
	// BlankLetter is "x" or "X" if a cell that holds only that was taken for a blank.
	BlankLetter string
	// Letters holds every cell if some have letters, and is otherwise nil. In Grid, those cells are blank.
	Letters *algebra.Grid
	Powers  Powers
}

// An Aside is text that was not taken as cells. It should be shown to the person.
type Aside struct {
	Kind AsideKind
	Text string // shortened
}

// An AsideKind is what the reader took some text for.
type AsideKind string

// The kinds of aside. More may be added.
const (
	Caption AsideKind = "caption" // a title, a comment, the code around a matrix
	Labels  AsideKind = "labels"
	Totals  AsideKind = "totals"
	Margin  AsideKind = "margin" // empty rows or columns; it has no Text
	Unit    AsideKind = "unit"   // that every clue has
	// DecimalMark sets aside not text but a reading of it: Text, such as 4.500, was
	// taken for a decimal, though no other cell shows that it is not in thousands.
	DecimalMark AsideKind = "decimal-mark"
)

// rearrange makes a grid of some order, in which each cell comes from the place that from gives.
func (r *Reading) rearrange(order int, from func(row, col int) magic.Cell) {
	old := *r
	r.Grid, r.Letters, r.Powers = magic.NewGrid(order), nil, nil
	for i := range order * order {
		to := magic.Cell{Row: i / order, Col: i % order}
		at := from(to.Row, to.Col)
		if x, ok := old.Grid.At(at.Row, at.Col); ok {
			r.Grid.Set(to.Row, to.Col, x)
			if power, ok := old.Powers[at]; ok {
				r.set(to, Entry{Value: algebra.Const(x), Power: &power})
			}
		} else if old.Letters != nil {
			if e, ok := old.Letters.At(at.Row, at.Col); ok {
				r.set(to, Entry{Value: e})
			}
		}
	}
}

// set puts a number in Grid, and an expression in Letters.
func (r *Reading) set(at magic.Cell, entry Entry) {
	if x, ok := entry.Value.Number(); ok {
		r.Grid.Set(at.Row, at.Col, x)
	} else {
		if r.Letters == nil {
			r.Letters = algebra.NewGrid(r.Grid.Order())
		}
		r.Letters.Set(at.Row, at.Col, entry.Value)
		r.Grid.Clear(at.Row, at.Col)
	}
	if entry.Power != nil {
		if r.Powers == nil {
			r.Powers = Powers{}
		}
		r.Powers[at] = *entry.Power
	}
}

func (r *Reading) clear(blank magic.Number) {
	for order, i := r.Grid.Order(), 0; i < order*order; i++ {
		if x, ok := r.Grid.At(i/order, i%order); ok && x.Equal(blank) {
			r.Grid.Clear(i/order, i%order)
			delete(r.Powers, magic.Cell{Row: i / order, Col: i % order})
		}
	}
}

// copyNumbers completes Letters, which until then has only the cells with letters.
func (r *Reading) copyNumbers() {
	for order, i := r.Grid.Order(), 0; r.Letters != nil && i < order*order; i++ {
		if x, ok := r.Grid.At(i/order, i%order); ok {
			r.Letters.Set(i/order, i%order, algebra.Const(x))
		}
	}
}
