package linear

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/work"
)

// Example returns a grid that holds a solution once q has run, in integers if
// the clues and Whole allow. Free blanks get integers around middle, itself an
// integer, that are spread apart: 1 makes them all different, and 0 all equal.
func (s *System) Example(q *work.Queue, middle magic.Number, spread int64) *magic.Grid {
	f, grid := s.forest, s.tally.Clues.Clone()
	known, shortfall := slices.Clone(s.tally.Known), s.shortfall
	var sum magic.Number
	if s.pinned != nil {
		sum = *s.pinned
	}
	raise := func(c magic.Cell, amount magic.Number) int {
		if c == theSum {
			sum = sum.Add(amount)
			return 1
		}
		x, _ := grid.At(c.Row, c.Col)
		grid.Set(c.Row, c.Col, x.Add(amount))
		known[c.Row], known[f.order+c.Col] = known[c.Row].Add(amount), known[f.order+c.Col].Add(amount)
		return 4 * work.Cost(known[c.Row])
	}
	choose := func(c magic.Cell, x magic.Number, effect vector) int {
		for d, times := range effect {
			if times != 0 {
				shortfall[d] = shortfall[d].Sub(x.Mul(magic.Int(times)))
			}
		}
		return raise(c, x) + work.Cost(shortfall[0]) + work.Cost(shortfall[1])
	}

	if s.pinned == nil {
		choose(theSum, middle.Mul(magic.Int(int64(f.order))), f.sumEffect())
	}
	// High and low numbers alternate like a chessboard, so that lines stay near their sum.
	offsets, steps := [2]int64{0, spread}, [2]int64{-spread, spread}
	s.eachFreeBlank(q, func(c magic.Cell) int {
		colour := (c.Row + c.Col) % 2
		x := middle.Add(magic.Int(offsets[colour]))
		offsets[colour] += steps[colour]
		return choose(c, x, f.effect(c))
	})
	q.Then(func() {
		changes, _ := s.lattice.solve(shortfall)
		for i, change := range changes {
			raise(s.lattice.unknowns[i], change)
		}
	})
	for _, component := range f.components {
		q.Each(len(component)-1, func(i int) int {
			leaf := component[len(component)-1-i]
			return raise(f.crossing(leaf, f.parent[leaf]), sum.Sub(known[leaf]))
		})
	}
	return grid
}
