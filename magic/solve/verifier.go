package solve

import (
	"sort"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/work"
)

// verify holds a grid against the clues and the rule, using nothing that the
// engines worked out, and then calls verdict. A fault without a code is a wrong
// line, a blank or a changed clue.
func (s *Search) verify(grid *magic.Grid, verdict func(sum magic.Number, fault *Reason)) {
	n, rule := s.order, s.rule()
	totals, join := make([]magic.Number, 2*n+2), magic.Number.Add
	if rule.Product {
		join = magic.Number.Mul
		for i := range totals {
			totals[i] = magic.Int(1)
		}
	}
	stock := newStock(rule.Numbers, n)
	var fault *Reason
	s.queue.Cells(n, func(row, col int) int {
		x, filled := grid.At(row, col)
		if clue, given := s.clues.At(row, col); !filled || given && !clue.Equal(x) {
			fault = &Reason{}
		}
		totals[row], totals[n+col] = join(totals[row], x), join(totals[n+col], x)
		if row == col {
			totals[2*n] = join(totals[2*n], x)
		}
		if row+col == n-1 {
			totals[2*n+1] = join(totals[2*n+1], x)
		}
		if _, copies, ok := stock.take(x); !ok && fault == nil {
			fault = &Reason{Code: ForcedRepeated, Cell: magic.Cell{Row: row, Col: col}, Value: x}
			if copies == 0 {
				fault.Code = ForcedOutside
			} else if _, given := s.clues.At(row, col); given {
				fault.Cell = s.firstBlankWith(grid, x)
			}
		}
		return stock.cost + 3*work.Cost(totals[row])
	})
	s.queue.Then(func() {
		sum := totals[0]
		for _, total := range totals {
			if !total.Equal(sum) || rule.Sum != nil && !total.Equal(*rule.Sum) || rule.Product && total.Sign() == 0 {
				fault = &Reason{}
			}
		}
		verdict(sum, fault)
	})
}

func (s *Search) firstBlankWith(grid *magic.Grid, x magic.Number) magic.Cell {
	for row := range s.order {
		for col := range s.order {
			_, given := s.clues.At(row, col)
			if y, _ := grid.At(row, col); !given && y.Equal(x) {
				return magic.Cell{Row: row, Col: col}
			}
		}
	}
	return magic.Cell{}
}

// A stock hands out the numbers of a rule, each as often as it is allowed.
type stock struct {
	numbers Numbers
	length  int
	taken   []uint64
	cost    int // of a take
}

func newStock(numbers Numbers, order int) stock {
	length, cost := numbers.Len(order), 1
	for rest := len(numbers.list); rest > 1; rest /= 2 {
		cost += work.Cost(numbers.list[0])
	}
	return stock{numbers, length, make([]uint64, (length+63)/64), cost}
}

func (s *stock) isTaken(i int) bool { return s.taken[i/64]>>(i%64)&1 != 0 }

// take returns the index of a copy of x. If none is left, it says how many the rule allows.
func (s *stock) take(x magic.Number) (index, copies int, ok bool) {
	switch s.numbers.kind {
	case KindAny:
		return 0, 0, true
	case KindWhole:
		return 0, 0, x.IsInt()
	case KindList:
		list := s.numbers.list
		index = sort.Search(s.length, func(i int) bool {
			order := list[i].Cmp(x)
			return order > 0 || order == 0 && !s.isTaken(i)
		})
		if index == s.length || !list[index].Equal(x) {
			return 0, index - sort.Search(index, func(i int) bool { return list[i].Equal(x) }), false
		}
	default:
		offset, whole := x.Sub(s.numbers.At(0)).Int64()
		if !whole || offset < 0 || offset >= int64(s.length) {
			return 0, 0, false
		}
		if index = int(offset); s.isTaken(index) {
			return 0, 1, false
		}
	}
	s.taken[index/64] |= 1 << (index % 64)
	return index, 0, true
}
