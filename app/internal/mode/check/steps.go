package check

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// mostSteps is how many deductions are worked out, and listed, at a time.
const mostSteps = 300

// An explanation is deductions not yet shown.
type explanation struct{ steps []solve.Deduction }

// explain reasons from a sheet, and follows the solution on show when it stalls.
func (s State) explain(from *Sheet) []solve.Deduction {
	explainer := solve.NewExplainer(from, s.ruleUsed())
	if solution := s.Completion.solution(); solution != nil {
		explainer.Follow(solution, s.Completion.Answer.Several())
	}
	var steps []solve.Deduction
	for len(steps) < mostSteps {
		d, ok := explainer.Next()
		if !ok {
			break
		}
		steps = append(steps, d)
	}
	return steps
}

// hinted shows one more deduction. It goes on from earlier hints that the solution
// still agrees with; on a grid that the solver has filled, it starts again.
func (s State) hinted() State {
	c := &s.Completion
	sheet := s.Sheet
	if sheet.Count(Filled) > 0 && (sheet.Count(Blank) == 0 || c.explained == nil && !agrees(sheet, c.solution())) {
		sheet = sheet.rebased(sheet.Order(), nil, s.style())
		c.Steps, c.Unlisted, c.explained = nil, 0, nil
	}
	if c.explained == nil || len(c.explained.steps) == 0 && len(c.Steps)%mostSteps == 0 {
		c.explained = &explanation{s.explain(sheet)}
	}
	if len(c.explained.steps) == 0 {
		c.Stalled = len(c.Steps) == 0 || c.Steps[len(c.Steps)-1].Clash == solve.NoClash
		return s
	}
	d := c.explained.steps[0]
	c.explained, c.Steps = &explanation{c.explained.steps[1:]}, append(slices.Clip(c.Steps), d)
	if d.Fills() && d.Clash == solve.NoClash {
		sheet = sheet.With(d.Cell, Entry{Source: Filled, Value: d.Value, Style: s.style()})
	}
	if sheet != s.Sheet {
		s = s.remembered()
		s.Sheet = sheet
	}
	return s.WithStep(len(c.Steps))
}

// agrees reports whether every number of a sheet is the solution's.
func agrees(sheet *Sheet, solution *magic.Grid) bool {
	for row := 0; solution != nil && row < sheet.Order(); row++ {
		for col := range sheet.Order() {
			x, filled := sheet.At(row, col)
			if y, _ := solution.At(row, col); filled && !x.Equal(y) {
				return false
			}
		}
	}
	return solution != nil
}

// explainedInFull lists the steps from the person's own cells, and fills what they lead to.
func (s State) explainedInFull() State {
	c := &s.Completion
	sheet := s.Sheet.rebased(s.Sheet.Order(), nil, s.style())
	c.Steps, c.Picked, c.explained = s.explain(sheet), 0, &explanation{}
	for _, d := range c.Steps {
		if d.Fills() && d.Clash == solve.NoClash {
			sheet.set(d.Cell, Entry{Source: Filled, Value: d.Value})
		}
	}
	if c.Answer.Status == solve.Solved {
		c.Unlisted = sheet.Count(Blank)
		return s.filled()
	}
	c.Stalled = len(c.Steps) == 0 || len(c.Steps) < mostSteps && c.Steps[len(c.Steps)-1].Clash == solve.NoClash
	return s.writing(sheet)
}

// WithStep lights a step's cells and lines, counting from 1, or none for 0.
func (s State) WithStep(step int) State {
	s.Completion.Picked, s.Property, s.Line = step, "", nil
	if step > 0 && !s.Completion.Steps[step-1].FindsSum() {
		return s.MovedTo(s.Completion.Steps[step-1].Cell)
	}
	return s
}
