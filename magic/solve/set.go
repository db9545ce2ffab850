package solve

import (
	"cmp"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/fill"
	"magicsquare/magic/solve/internal/linear"
	"magicsquare/magic/solve/internal/work"
)

// A setProblem restates the search for numbers used once each, for package fill.
type setProblem struct {
	*Search
	fill.Problem
	numbers  Numbers
	stock    stock
	weighing *weighing
	indexes  []int32 // in numbers, of each pick
}

// completeFromSet tries the reasons that are easiest to explain first, and the engines last.
func (s *Search) completeFromSet() {
	numbers := s.rule().Numbers
	if length := numbers.Len(s.order); length < s.order*s.order {
		s.refute(Reason{Code: TooFewNumbers, Count: length})
		return
	}
	p := &setProblem{Search: s, numbers: numbers, stock: newStock(numbers, s.order)}
	p.takeClues()
	s.queue.Then(p.checkOrderTwo)
	if s.rule().Product {
		s.queue.Then(s.compareFullLines)
		s.queue.Then(p.search)
		return
	}
	p.takeSumFromNumbers()
	s.solveEquations(func(system *linear.System) {
		if system.Free == 0 {
			s.acceptOnly(system.Example(&s.queue, magic.Number{}, 1))
		} else {
			p.search()
		}
	})
}

func (p *setProblem) takeClues() {
	p.queue.Cells(p.order, func(row, col int) int {
		x, filled := p.clues.At(row, col)
		if !filled {
			return 1
		}
		cell := magic.Cell{Row: row, Col: col}
		switch _, copies, ok := p.stock.take(x); {
		case !ok && copies == 0:
			p.refute(Reason{Code: ClueOutside, Cell: cell, Value: x})
		case !ok:
			p.refute(Reason{Code: ClueRepeated, Cell: cell, Value: x, Count: copies})
		case x.Sign() == 0 && p.rule().Product:
			p.refute(Reason{Code: ClueZero, Cell: cell})
		}
		return p.stock.cost + work.Cost(x)
	})
}

func (p *setProblem) checkOrderTwo() {
	if p.order != 2 {
		return
	}
	list := p.numbers.list
	for i := 3; i < len(list); i++ {
		if list[i].Equal(list[i-3]) {
			return
		}
	}
	p.refute(Reason{Code: OrderTwo})
}

// takeSumFromNumbers shares the numbers' total among the rows, if all must be used.
func (p *setProblem) takeSumFromNumbers() {
	count := p.stock.length
	if count > p.order*p.order {
		return
	}
	var total magic.Number
	if p.numbers.kind != KindList {
		total = p.numbers.At(0).Add(p.numbers.At(count - 1)).Mul(magic.Fraction(int64(count), 2))
	}
	p.queue.Each(len(p.numbers.list), func(i int) int {
		total = total.Add(p.numbers.list[i])
		return work.Cost(total)
	})
	p.queue.Then(func() {
		sum := total.Div(magic.Int(int64(p.order)))
		if p.sum != nil && !p.sum.Equal(sum) {
			p.refute(Reason{Code: SumNotOfSet, Value: sum})
			return
		}
		p.sum = &sum
	})
}

func (p *setProblem) search() {
	p.weighing = weigh(&p.queue, p.rule(), p.order)
	p.queue.Then(p.listGroups)
	p.queue.Then(p.listWeights)
	p.queue.Then(func() {
		switch {
		case len(p.Blanks) == 0 && (p.sum == nil || p.sum.Sign() != 0):
			p.acceptOnly(p.clues)
		case len(p.Weights) < len(p.Blanks):
			p.refute(Reason{Code: TooFewNumbers, Count: p.order*p.order - len(p.Blanks) + len(p.Weights)})
		default:
			p.queue.Then(p.boundSum)
			p.queue.Then(p.checkReach)
			p.queue.Then(p.runEngines)
		}
	})
}

// impliedGroups lists, as bit masks of cells, further groups that have the
// common sum in every magic square of a small order.
func impliedGroups(order int) (masks []uint16, times int64) {
	switch order {
	case 3:
		return []uint16{0b000_010_000}, 3
	case 4:
		return []uint16{0b0000_0110_0110_0000, 0b1001_0000_0000_1001, 0b0110_0000_0000_0110, 0b0000_1001_1001_0000}, 1
	}
	return nil, 1
}

func (p *setProblem) listGroups() {
	p.Order, p.Slack = p.order, p.weighing.slack
	blanks := 0
	for line, count := range p.tally.Blanks {
		p.Groups = append(p.Groups, fill.Group{Blanks: make([]int32, 0, count), Times: 1})
		if line < p.order {
			blanks += count
		}
	}
	p.Blanks = make([]fill.Blank, 0, blanks)
	masks, times := impliedGroups(p.order)
	for range masks {
		p.Groups = append(p.Groups, fill.Group{Times: times})
	}
	p.queue.Cells(p.order, func(row, col int) int {
		groups := linear.Through(p.order, row, col, new([4]int))
		for i, mask := range masks {
			if mask>>(row*p.order+col)&1 != 0 {
				groups = append(groups, len(p.tally.Blanks)+i)
			}
		}
		x, filled := p.clues.At(row, col)
		if filled {
			weight := p.weighing.of(x)
			for _, g := range groups {
				p.Groups[g].Given += weight
			}
			return p.weighingCost(x)
		}
		for _, g := range groups {
			p.Groups[g].Blanks = append(p.Groups[g].Blanks, int32(len(p.Blanks)))
		}
		p.Blanks = append(p.Blanks, fill.Blank{Row: int32(row), Col: int32(col)})
		return 3
	})
}

func (p *setProblem) weighingCost(x magic.Number) int {
	if p.Slack > 0 {
		return 100 + 3*work.Cost(x)
	}
	return 5 * work.Cost(x)
}

func (p *setProblem) listWeights() {
	count, product := p.stock.length-p.order*p.order+len(p.Blanks), p.rule().Product
	p.indexes, p.Weights = make([]int32, 0, count), make([]int64, 0, count)
	p.queue.Each(p.stock.length, func(i int) int {
		if !p.stock.isTaken(i) && !(product && p.numbers.At(i).Sign() == 0) {
			p.indexes = append(p.indexes, int32(i))
		}
		return 1
	})
	p.queue.Then(func() {
		if product && p.numbers.At(0).Sign() < 0 {
			slices.SortStableFunc(p.indexes, func(a, b int32) int {
				return cmp.Or(p.numbers.At(int(a)).Abs().Cmp(p.numbers.At(int(b)).Abs()), int(a-b))
			})
		}
		p.queue.Each(len(p.indexes), p.listWeight)
	})
}

func (p *setProblem) listWeight(pick int) (cost int) {
	if p.numbers.kind != KindList && p.Slack == 0 {
		p.Weights = append(p.Weights, int64(p.indexes[pick]))
		return 1
	}
	x := p.number(pick)
	weight := p.weighing.of(x)
	if pick > 0 {
		weight = max(weight, p.Weights[pick-1]) // rounding must not upset the order
		if x.Equal(p.number(pick - 1)) {
			if p.Repeats == nil {
				p.Repeats = make([]bool, len(p.indexes))
			}
			p.Repeats[pick] = true
		}
	}
	p.Weights = append(p.Weights, weight)
	return p.weighingCost(x)
}

func (p *setProblem) number(pick int) magic.Number { return p.numbers.At(int(p.indexes[pick])) }
