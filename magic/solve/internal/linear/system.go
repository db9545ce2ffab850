package linear

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/work"
)

// A System is the outcome of the equations.
type System struct {
	// Conflict, unless nil, lists lines that cannot all have the sum. The other fields are then void.
	Conflict []int
	// Sum is the common sum, or nil if the solutions have different ones.
	Sum *magic.Number
	// Free is how many blanks can be chosen at will.
	Free int
	// Whole says whether there is a solution in integers, provided that the clues are integers.
	Whole bool

	tally     *Tally
	forest    *forest
	lattice   lattice
	pinned    *magic.Number // the sum, if it is given or follows from rows and columns alone
	pinnedBy  []int
	shortfall [2]magic.Number // of the diagonals, when all the unknowns are 0
}

// theSum stands among the unknowns for the common sum.
var theSum = magic.Cell{Row: -1}

// Solve returns a system that is ready once q has run. The sum may be nil.
func Solve(q *work.Queue, tally *Tally, sum *magic.Number) *System {
	s := &System{tally: tally, pinned: sum, forest: growForest(q, tally.Clues)}
	q.Then(func() {
		// A short component makes the plainest reason.
		slices.SortStableFunc(s.forest.components, func(a, b []int) int { return len(a) - len(b) })
		for _, component := range s.forest.components {
			s.balance(q, component)
		}
	})
	s.eachFreeBlank(q, func(c magic.Cell) int {
		s.Free++
		s.lattice.add(c, s.forest.effect(c))
		return 2
	})
	q.Then(func() {
		if s.Conflict == nil {
			s.measureDiagonals(q)
			q.Then(s.conclude)
		}
	})
	return s
}

// eachFreeBlank visits the blanks outside the forest.
func (s *System) eachFreeBlank(q *work.Queue, visit func(magic.Cell) (cost int)) {
	q.Cells(s.forest.order, func(row, col int) int {
		c := magic.Cell{Row: row, Col: col}
		if _, filled := s.tally.Clues.At(row, col); filled || s.forest.has(c) {
			return 1
		}
		return visit(c)
	})
}

// balance uses the fact that a component's rows and its columns hold the same blanks.
func (s *System) balance(q *work.Queue, component []int) {
	var excess, known magic.Number // rows minus columns
	q.Each(len(component), func(i int) int {
		side := magic.Int(s.forest.side(component[i]))
		excess, known = excess.Add(side), known.Add(side.Mul(s.tally.Known[component[i]]))
		return 2 * work.Cost(known)
	})
	q.Then(func() {
		switch {
		case s.Conflict != nil:
		case excess.Sign() == 0:
			if known.Sign() != 0 {
				s.blame(component)
			}
		case s.pinned == nil:
			sum := known.Div(excess)
			s.pinned, s.pinnedBy = &sum, component
		case !s.pinned.Mul(excess).Equal(known):
			s.blame(slices.Concat(component, s.pinnedBy))
		}
	})
}

func (s *System) blame(lines []int) {
	s.Conflict = slices.Clone(lines)
	slices.Sort(s.Conflict)
	s.Conflict = slices.Compact(s.Conflict)
}

func (s *System) measureDiagonals(q *work.Queue) {
	f := s.forest
	for d := range s.shortfall {
		s.shortfall[d] = s.tally.Known[2*f.order+d].Neg()
		if s.pinned != nil {
			s.shortfall[d] = s.shortfall[d].Sub(s.pinned.Mul(magic.Int(f.sumEffect()[d])))
		}
		q.Each(2*f.order, func(line int) int {
			s.shortfall[d] = s.shortfall[d].Add(s.tally.Known[line].Mul(magic.Int(f.potential[line][d])))
			return 2 * work.Cost(s.shortfall[d])
		})
	}
}

func (s *System) conclude() {
	rankOfBlanks := s.lattice.rank()
	if s.pinned == nil {
		s.Free++
		s.lattice.add(theSum, s.forest.sumEffect())
	}
	s.Free -= s.lattice.rank()
	changes, stuck := s.lattice.solve(s.shortfall)
	if changes == nil {
		s.blame(s.linesBehind(stuck))
		return
	}
	s.Sum = s.pinned
	if s.lattice.rank() > rankOfBlanks {
		s.Sum = &changes[len(changes)-1]
	}
	s.Whole = (s.Sum == nil || s.Sum.IsInt()) && !slices.ContainsFunc(changes, func(x magic.Number) bool { return !x.IsInt() })
}

// linesBehind lists the lines that cancel every blank from a combination of the diagonals.
func (s *System) linesBehind(diagonals vector) (lines []int) {
	f := s.forest
	var sums int64 // how many times the common sum is left over
	for d, times := range diagonals {
		if times != 0 {
			lines, sums = append(lines, 2*f.order+d), sums+times
		}
	}
	height := func(line int) int64 {
		return f.side(line) * (diagonals[0]*f.potential[line][0] + diagonals[1]*f.potential[line][1])
	}
	for _, component := range f.components {
		// Heights matter only up to a constant: take the one that spares most lines.
		votes := map[int64]int{}
		var level int64
		for _, line := range component {
			if votes[height(line)]++; votes[height(line)] > votes[level] {
				level = height(line)
			}
		}
		for _, line := range component {
			if height(line) != level {
				lines, sums = append(lines, line), sums-f.side(line)*(height(line)-level)
			}
		}
	}
	if sums != 0 {
		lines = append(lines, s.pinnedBy...)
	}
	return lines
}
