package solve

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/linear"
	"magicsquare/magic/solve/internal/work"
)

const (
	maxTidyOrder = 100
	maxTidySteps = 1000 // between one whole number and the next
)

// giveExample answers "infinitely many" with the equations' own example, then
// looks for a tidier one.
func (s *Search) giveExample(system *linear.System) {
	middle := magic.Fraction(int64(s.order*s.order+1), 2)
	s.queue.Then(func() {
		if s.sum != nil {
			middle = s.sum.Div(magic.Int(int64(s.order)))
			return
		}
		var total magic.Number
		clues := 0
		s.queue.Each(s.order, func(row int) int {
			total, clues = total.Add(floorOf(s.tally.Known[row])), clues+s.order-s.tally.Blanks[row]
			return work.Cost(s.tally.Known[row])
		})
		s.queue.Then(func() {
			if clues > 0 {
				middle = total.Div(magic.Int(int64(clues)))
			}
		})
	})
	s.queue.Then(func() {
		example := system.Example(&s.queue, floorOf(middle), 1)
		s.verify(example, func(sum magic.Number, fault *Reason) {
			if fault != nil {
				s.rejected++
				return
			}
			s.record(example, sum)
			s.result.Infinite, s.result.Free, s.result.SumVaries = true, system.Free, s.sum == nil
			if s.order > 2 && s.order <= maxTidyOrder {
				s.tidy(example, middle)
			}
		})
	})
}

// tidy tries to fill the blanks with numbers that differ from each other and
// from the clues, taken from ever wider windows around middle: positive ones
// first, if the clues are positive. Each try has a small, fixed budget.
func (s *Search) tidy(example *magic.Grid, middle magic.Number) {
	var clues []magic.Number
	steps := int64(1) // the example's blanks are multiples of 1/steps
	for row := range s.order {
		for col := range s.order {
			x, _ := example.At(row, col)
			if _, given := s.clues.At(row, col); given {
				clues = append(clues, x)
			}
			_, finer, small := x.Mul(magic.Int(steps)).Parts()
			if !small || finer > maxTidySteps/steps {
				return
			}
			steps *= finer
		}
	}
	slices.SortFunc(clues, magic.Number.Cmp)
	cells, unit := int64(s.order*s.order), magic.Fraction(1, steps)
	widths := []int64{cells, cells + cells/2, 3 * cells, 8 * cells}
	if len(clues) > 0 {
		span, _ := clues[len(clues)-1].Sub(clues[0]).Div(unit).Int64()
		if span = min(span, 10_000); span > cells {
			widths = []int64{cells + cells/2, cells + span, cells + 2*span, cells + 5*span}
		}
	}
	var windows, signed []tidyWindow
	positive := middle.Sign() > 0 && (len(clues) == 0 || clues[0].Sign() > 0)
	for _, width := range widths {
		window := tidyWindow{floorOf(middle.Div(unit)).Sub(magic.Int((width - 1) / 2)), width}
		if positive && window.first.Sign() <= 0 {
			signed = append(signed, window)
			window.first = magic.Int(1)
		}
		windows = append(windows, window)
	}
	windows = append(windows, signed...)
	s.queue.Each(len(windows), func(i int) int {
		numbers := windows[i].with(clues, unit)
		s.tryTidy(numbers, 1_000_000+3000*cells)
		return 20 * len(numbers.list)
	})
}

// A tidyWindow is a run of multiples of a unit.
type tidyWindow struct {
	first magic.Number // in units
	width int64
}

// with returns the clues, which are sorted, and the window's other numbers.
func (w tidyWindow) with(clues []magic.Number, unit magic.Number) Numbers {
	list := make([]magic.Number, 0, len(clues)+int(w.width))
	for i := range w.width {
		x := w.first.Add(magic.Int(i)).Mul(unit)
		for len(clues) > 0 && clues[0].Cmp(x) <= 0 {
			list, clues = append(list, clues[0]), clues[1:]
		}
		if len(list) == 0 || !list[len(list)-1].Equal(x) {
			list = append(list, x)
		}
	}
	return Numbers{kind: KindList, list: append(list, clues...)}
}

func (s *Search) tryTidy(numbers Numbers, budget int64) {
	try, err := New(s.clues, Rule{Numbers: numbers, Sum: s.sum, Product: s.rule().Product}, &Options{StopAfter: 1})
	if err != nil {
		return
	}
	s.queue.Loop(func() (int, bool) {
		before := try.queue.Spent
		done := try.Run(turn)
		return int(try.queue.Spent - before), done || try.queue.Spent > budget
	})
	s.queue.Then(func() {
		if r := try.Result(); r.Status == Solved {
			s.result.Solutions, s.result.Sum = r.Solutions, r.Sum
			s.queue.Clear()
		}
	})
}
