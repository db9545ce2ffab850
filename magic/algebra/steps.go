package algebra

import (
	"slices"

	"magicsquare/magic"
)

// spareLetters name blanks. They leave out those that could be read as a digit, an exponent or a blank.
const spareLetters = "abcdfghijkmnpqrstuvwyzABCDFGHJKLMNPQRSTUVWYZ"

var centreOfThree = magic.Cell{Row: 1, Col: 1}

// equation holds the full lines to the sum and to each other, and solves the equation with the fewest letters.
func (s *solver) equation() *Step {
	var best *Step
	var zero Expr // what best makes 0
	consider := func(left, right Expr, lines ...LineFacts) {
		if left.Equal(right) {
			return
		}
		if difference := left.Sub(right); best == nil || len(difference.terms) < len(zero.terms) {
			best, zero = &Step{Kind: Equation, Lines: slices.Clone(lines)}, difference
		}
	}
	full := s.linesWith(0)
	if s.sum != nil {
		for _, line := range full {
			consider(line.Total, *s.sum, line)
		}
	}
	for i, line := range full {
		for _, other := range full[i+1:] {
			consider(line.Total, other.Total, line, other)
		}
	}
	if best == nil {
		return nil
	}
	return s.solving(best, zero)
}

// solving ends an equation, which makes zero 0.
func (s *solver) solving(step *Step, zero Expr) *Step {
	if len(zero.terms) == 0 {
		step.Kind = Impossible
		return step
	}
	t := s.unknownOf(zero)
	step.Letter, step.Value = t.Letter, t.Expr().Sub(zero).Scale(magic.Int(1).Div(t.Coefficient))
	return step
}

// unknownOf picks the letter to solve for. Added letters go first, which leaves the given
// ones free if they can be; then mere names; then those that spare a division.
func (s *solver) unknownOf(e Expr) Term {
	rank := func(t Term) (rank int) {
		if slices.Contains(s.added, t.Letter) {
			rank += 4
		} else if slices.Contains(s.names, t.Letter) {
			rank += 2
		}
		if t.Coefficient.Abs().Equal(magic.Int(1)) {
			rank++
		}
		return rank
	}
	best := e.terms[0]
	for _, t := range e.terms {
		if rank(t) >= rank(best) {
			best = t
		}
	}
	return best
}

func (s *solver) sumOfLine() *Step {
	if full := s.linesWith(0); s.sum == nil && full != nil {
		return &Step{Kind: SumOfLine, Value: full[0].Total, Lines: full[:1]}
	}
	return nil
}

func (s *solver) lastBlank() *Step {
	nearlyFull := s.linesWith(1)
	if s.sum == nil || nearlyFull == nil {
		return nil
	}
	line := nearlyFull[0]
	return &Step{Kind: LastBlank, Cell: s.blanksOf(line)[0], Value: s.sum.Sub(line.Total), Lines: nearlyFull[:1]}
}

// sumOfCentre gives way to a full line, unless the two make an equation.
func (s *solver) sumOfCentre() *Step {
	if s.grid.order != 3 || s.sum != nil {
		return nil
	}
	centre, filled := s.grid.At(1, 1)
	sum := centre.Scale(magic.Int(3))
	if full := s.linesWith(0); !filled || full != nil && full[0].Total.Equal(sum) {
		return nil
	}
	return &Step{Kind: SumOfCentre, Cell: centreOfThree, Value: sum}
}

func (s *solver) centre() *Step {
	if s.grid.order != 3 || s.sum == nil {
		return nil
	}
	if _, filled := s.grid.At(1, 1); filled {
		return nil
	}
	return &Step{Kind: Centre, Cell: centreOfThree, Value: s.sum.Scale(magic.Fraction(1, 3))}
}

// comparing sets aside the blank that two lines share: what is left of them must be equal.
func (s *solver) comparing() *Step {
	for _, line := range s.linesWith(1) {
		shared := s.blanksOf(line)[0]
		for _, other := range s.linesWith(2) {
			blanks := s.blanksOf(other)
			if at := slices.Index(blanks, shared); at >= 0 {
				return &Step{Kind: Comparing, Cell: blanks[1-at], Value: line.Total.Sub(other.Total), Lines: []LineFacts{line, other}}
			}
		}
	}
	return nil
}

// naming takes a blank of the line closest to full, so that subtraction soon takes over again.
func (s *solver) naming() *Step {
	if step := s.namingOfThree(); step != nil {
		return step
	}
	for blanks := 1; blanks <= s.grid.order; blanks++ {
		if lines := s.linesWith(blanks); lines != nil {
			return s.named(s.blanksOf(lines[0])[0], spareLetters, Expr{})
		}
	}
	return nil
}

// namingOfThree follows the classic formula: c in the centre, c + a and c + b in the corners.
func (s *solver) namingOfThree() *Step {
	if s.grid.order != 3 {
		return nil
	}
	centre, filled := s.grid.At(1, 1)
	if !filled {
		return s.named(centreOfThree, "c"+spareLetters, Expr{})
	}
	for _, col := range []int{0, 2} {
		if _, filled := s.grid.At(0, col); !filled {
			return s.named(magic.Cell{Col: col}, spareLetters, centre)
		}
	}
	return nil
}

// named fills a cell with base plus the first unused letter. The step has no Letter if none is left.
func (s *solver) named(cell magic.Cell, letters string, base Expr) *Step {
	for _, letter := range letters {
		if !slices.Contains(s.given, letter) && !slices.Contains(s.added, letter) {
			return &Step{Kind: Naming, Cell: cell, Letter: letter, Value: base.Add(Letter(letter))}
		}
	}
	return &Step{Kind: Naming}
}

func (s *solver) linesWith(blanks int) (lines []LineFacts) {
	for _, line := range s.lines {
		if line.Blanks == blanks {
			lines = append(lines, line)
		}
	}
	return lines
}

func (s *solver) blanksOf(line LineFacts) (cells []magic.Cell) {
	for i := range s.grid.order {
		c := line.Line.Cell(s.grid.order, i)
		if _, filled := s.grid.At(c.Row, c.Col); !filled {
			cells = append(cells, c)
		}
	}
	return cells
}
