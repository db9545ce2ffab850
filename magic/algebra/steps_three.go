package algebra

import "magicsquare/magic"

// These steps hold for 3×3 squares only, and spare a learner a new letter that would only cancel later.

func mean(two []Expr) Expr { return two[0].Add(two[1]).Scale(magic.Fraction(1, 2)) }

// means lists the cells that are halfway between two others, where those are filled.
func (s *solver) means() (steps []Step) {
	add := func(kind StepKind, cell, a, b magic.Cell) {
		x, hasX := s.grid.At(a.Row, a.Col)
		if y, hasY := s.grid.At(b.Row, b.Col); hasX && hasY {
			steps = append(steps, Step{Kind: kind, Cell: cell, Cells: []magic.Cell{a, b}, Terms: []Expr{x, y}, Value: mean([]Expr{x, y})})
		}
	}
	for i := range 4 {
		end := magic.Cell{Row: i / 3, Col: i % 3}
		add(Opposites, centreOfThree, end, magic.Cell{Row: 2 - end.Row, Col: 2 - end.Col})
	}
	for i := range 4 {
		corner := magic.Cell{Row: i / 2 * 2, Col: i % 2 * 2}
		add(Corner, corner, magic.Cell{Row: 1, Col: 2 - corner.Col}, magic.Cell{Row: 2 - corner.Row, Col: 1})
	}
	return steps
}

func (s *solver) opposites() *Step { return s.blankMean(Opposites) }

func (s *solver) corner() *Step { return s.blankMean(Corner) }

func (s *solver) blankMean(kind StepKind) *Step {
	for _, step := range s.means() {
		if _, filled := s.grid.At(step.Cell.Row, step.Cell.Col); step.Kind == kind && !filled {
			return &step
		}
	}
	return nil
}

// centreEquation holds a filled centre to the sum.
func (s *solver) centreEquation() *Step {
	if s.sum == nil {
		return nil
	}
	return s.cellEquation(Step{Cell: centreOfThree, Sum: *s.sum})
}

// cornerEquation holds a filled corner to its two side cells.
func (s *solver) cornerEquation() *Step {
	for _, step := range s.means() {
		if equation := s.cellEquation(step); step.Kind == Corner && equation != nil {
			return equation
		}
	}
	return nil
}

func (s *solver) cellEquation(step Step) *Step {
	var filled bool
	step.Held, filled = s.grid.At(step.Cell.Row, step.Cell.Col)
	left, right := step.Sides()
	if !filled || left.Equal(right) {
		return nil
	}
	step.Kind = Equation
	return s.solving(&step, left.Sub(right))
}
