package linear

import (
	"magicsquare/magic"
	"magicsquare/magic/solve/internal/work"
)

// A forest spans the graph of rows, columns and blanks.
type forest struct {
	order      int
	parent     []int   // -1 at a root
	components [][]int // each lists its lines, parents first
	// potential[v] counts how many times line v is taken to cancel, from each
	// diagonal, the blanks that belong to the forest.
	potential []vector
}

func growForest(q *work.Queue, clues *magic.Grid) *forest {
	order := clues.Order()
	f := &forest{order: order, parent: make([]int, 2*order), potential: make([]vector, 2*order)}
	seen := make([]bool, 2*order)
	var visits []int
	nextRoot, start := 0, 0
	q.Each(2*order, func(i int) int {
		if i == len(visits) {
			for seen[nextRoot] {
				nextRoot++
			}
			seen[nextRoot], f.parent[nextRoot] = true, -1
			visits, start = append(visits, nextRoot), i
			f.components = append(f.components, nil)
		}
		line, firstCrossing := visits[i], 0
		if line < order {
			firstCrossing = order
		}
		for other := firstCrossing; other < firstCrossing+order; other++ {
			if seen[other] {
				continue
			}
			cell := f.crossing(line, other)
			if _, filled := clues.At(cell.Row, cell.Col); !filled {
				seen[other], f.parent[other] = true, line
				f.potential[other] = f.diagonals(cell).minus(f.potential[line])
				visits = append(visits, other)
			}
		}
		f.components[len(f.components)-1] = visits[start:]
		return order
	})
	return f
}

func (f *forest) crossing(line, other int) magic.Cell {
	return magic.Cell{Row: min(line, other), Col: max(line, other) - f.order}
}

func (f *forest) has(c magic.Cell) bool {
	return f.parent[c.Row] == f.order+c.Col || f.parent[f.order+c.Col] == c.Row
}

// diagonals has a 1 for each diagonal through c.
func (f *forest) diagonals(c magic.Cell) (v vector) {
	if c.Row == c.Col {
		v[0] = 1
	}
	if c.Row+c.Col == f.order-1 {
		v[1] = 1
	}
	return v
}

// effect is what the diagonals gain when a blank outside the forest gains 1 and
// the forest keeps the rows and columns right.
func (f *forest) effect(c magic.Cell) vector {
	return f.diagonals(c).minus(f.potential[c.Row]).minus(f.potential[f.order+c.Col])
}

// sumEffect is what the diagonals gain, against the other lines, when the common sum gains 1.
func (f *forest) sumEffect() vector {
	v := vector{-1, -1}
	for _, p := range f.potential {
		v[0], v[1] = v[0]+p[0], v[1]+p[1]
	}
	return v
}

// side is 1 for a row and -1 for a column.
func (f *forest) side(line int) int64 {
	if line < f.order {
		return 1
	}
	return -1
}
