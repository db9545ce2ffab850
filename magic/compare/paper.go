package compare

import "magicsquare/magic"

// A paper is a grid of the numbers 1 to n², in which any of them can be found at once.
type paper struct {
	order  int
	cells  []int32 // row by row: 0 if not filled, or foreign
	filled int
	places []int32 // for each number, the index of its first cell, plus 1
}

// foreign stands for any number that is not one of 0 to n².
const foreign = -1

func newPaper(order int, cells []int32) *paper {
	p := &paper{order: order, cells: cells, places: make([]int32, len(cells)+1)}
	for i, v := range cells {
		if v != 0 {
			p.filled++
		}
		if v > 0 && p.places[v] == 0 {
			p.places[v] = int32(i + 1)
		}
	}
	return p
}

func read(t magic.Table) *paper {
	n := t.Order()
	cells := make([]int32, n*n)
	for i := range cells {
		x, filled := t.At(i/n, i%n)
		if v, whole := x.Int64(); filled && whole && v >= 0 && v <= int64(len(cells)) {
			cells[i] = int32(v)
		} else if filled {
			cells[i] = foreign
		}
	}
	return newPaper(n, cells)
}

func (p *paper) at(c magic.Cell) int32 { return p.cells[c.Row*p.order+c.Col] }

// place returns nil for a number that is absent.
func (p *paper) place(v int32) *magic.Cell {
	if int(v) >= len(p.places) || p.places[v] == 0 {
		return nil
	}
	i := int(p.places[v] - 1)
	return &magic.Cell{Row: i / p.order, Col: i % p.order}
}

// agreement counts the cells that are as in the full square want.
func (p *paper) agreement(want *paper) (count int) {
	for i, v := range p.cells {
		if v == want.cells[i] {
			count++
		}
	}
	return count
}

func (p *paper) isPartOf(want *paper) bool { return p.agreement(want) == p.filled }

// differences counts the filled cells that are not as in square, and stops once there are more than allowed.
func (p *paper) differences(square *magic.Square, allowed int) (count int) {
	for i := 0; i < len(p.cells) && count <= allowed; i++ {
		if v := p.cells[i]; v != 0 && int64(v) != square.Value(i/p.order, i%p.order) {
			count++
		}
	}
	return count
}

// firstOutOfPlace returns the smallest number, from v on, that is not where want has it, or n² + 1.
func (p *paper) firstOutOfPlace(want *paper, v int32) int32 {
	for int(v) <= len(p.cells) && p.cells[want.places[v]-1] == v {
		v++
	}
	return v
}

// rearranged moves the cells of p in the way that turns the full square from into to.
func (p *paper) rearranged(from, to *paper) *paper {
	cells := make([]int32, len(p.cells))
	for i, v := range p.cells {
		cells[to.places[from.cells[i]]-1] = v
	}
	return newPaper(p.order, cells)
}
