package solve

import (
	"magicsquare/magic"
	"magicsquare/magic/solve/internal/linear"
)

// completeFreely is the search for whole or any numbers.
func (s *Search) completeFreely() {
	whole := s.rule().Numbers.Kind() == KindWhole
	if whole {
		s.queue.Cells(s.order, func(row, col int) int {
			if x, _ := s.clues.At(row, col); !x.IsInt() {
				s.refute(Reason{Code: ClueOutside, Cell: magic.Cell{Row: row, Col: col}, Value: x})
			}
			return 1
		})
	}
	s.solveEquations(func(system *linear.System) {
		switch {
		case whole && !system.Whole:
			s.refuteWhole(system)
		case system.Free == 0:
			s.acceptOnly(system.Example(&s.queue, magic.Number{}, 1))
		default:
			s.giveExample(system)
		}
	})
}

// solveEquations refutes the clues if the sums alone do, and otherwise goes on with next.
func (s *Search) solveEquations(next func(*linear.System)) {
	s.queue.Then(s.compareFullLines)
	s.queue.Then(s.checkCentre)
	s.queue.Then(func() {
		system := linear.Solve(&s.queue, s.tally, s.sum)
		s.queue.Then(func() {
			if system.Conflict != nil {
				s.refuteConflict(system.Conflict)
				return
			}
			s.sum = system.Sum
			next(system)
		})
	})
}

// compareFullLines takes the sum from a full line if need be, and holds the others to it.
func (s *Search) compareFullLines() {
	source := -1
	for line, total := range s.tally.Known {
		switch {
		case s.tally.Blanks[line] > 0:
		case s.sum == nil:
			s.sum, source = &total, line
		case total.Equal(*s.sum):
		case source < 0:
			s.refute(Reason{Code: LineWrong, Lines: s.linesAt(line), Value: total})
			return
		default:
			s.refute(Reason{Code: LinesDiffer, Lines: s.linesAt(line, source), Value: total})
			return
		}
	}
}

func (s *Search) checkCentre() {
	if s.order != 3 || s.sum == nil {
		return
	}
	centre, filled := s.clues.At(1, 1)
	factor := magic.Int(3)
	if s.rule().Product {
		factor = centre.Mul(centre)
	}
	if filled && !centre.Mul(factor).Equal(*s.sum) {
		s.refute(Reason{Code: CentreNotThird, Cell: magic.Cell{Row: 1, Col: 1}, Value: centre})
	}
}

// refuteConflict gives the reason that has its arithmetic, if there is one.
func (s *Search) refuteConflict(conflict []int) {
	lines := s.simplest(conflict)
	if d := wrongCorner(s.clues); len(lines) > 2 && d != nil {
		held, _ := s.clues.At(d.Cell.Row, d.Cell.Col)
		s.refute(Reason{Code: CornerNotMean, Cell: d.Cell, Value: held, Terms: d.Terms})
		return
	}
	s.refute(Reason{Code: LinesConflict, Lines: s.linesAt(lines...)})
}

// simplest prefers to any other conflict two lines that want different numbers in their one blank.
func (s *Search) simplest(conflict []int) []int {
	lineOf := map[magic.Cell]int{}
	for line, cell := range s.tally.Last {
		if s.tally.Blanks[line] != 1 {
			continue
		}
		if other, found := lineOf[cell]; found && !s.tally.Known[other].Equal(s.tally.Known[line]) {
			return []int{other, line}
		}
		lineOf[cell] = line
	}
	return conflict
}

func (s *Search) refuteWhole(system *linear.System) {
	switch {
	case s.sum != nil && !s.sum.IsInt():
		s.refute(Reason{Code: SumNotWhole})
	case s.sum != nil && s.order == 3 && !s.sum.Div(magic.Int(3)).IsInt():
		s.refute(Reason{Code: CentreNotWhole, Cell: magic.Cell{Row: 1, Col: 1}, Value: s.sum.Div(magic.Int(3))})
	case system.Free == 0:
		s.acceptOnly(system.Example(&s.queue, magic.Number{}, 1))
	default:
		s.refute(Reason{Code: NoWholeFilling})
	}
}

// acceptOnly judges the one grid that the equations allow.
func (s *Search) acceptOnly(grid *magic.Grid) {
	s.verify(grid, func(sum magic.Number, fault *Reason) {
		switch {
		case fault == nil:
			s.record(grid, sum)
			s.result.Exact = true
		case fault.Code == ForcedOutside || fault.Code == ForcedRepeated:
			s.refute(*fault)
		default:
			s.rejected++
		}
	})
}
