package solve

import "magicsquare/magic"

// Hint returns the deductions that lead to one more cell of grid: that cell's own,
// after one that finds the sum if it is not yet known. The last one fills no cell if
// it has a Clash or if deductions stall, and there may then be none at all. With a
// solution, which may be nil, they do not stall: see Explainer.Follow.
func Hint(grid magic.Table, rule Rule, solution magic.Table, several bool) []Deduction {
	e := NewExplainer(grid, rule)
	if solution != nil && keepsCellsOf(solution, grid) {
		e.Follow(solution, several)
	}
	var steps []Deduction
	for {
		d, ok := e.Next()
		if !ok {
			return steps
		}
		if steps = append(steps, d); !d.FindsSum() {
			return steps
		}
	}
}

// HintWithoutSearch is Hint for a caller that has no solution yet. It returns false if deductions
// stall or if New would refuse the grid: only then is a search needed.
func HintWithoutSearch(grid *magic.Grid, rule Rule) ([]Deduction, bool) {
	if refusal(grid, rule) != nil {
		return nil, false
	}
	steps := Hint(grid, rule, nil, false)
	if len(steps) == 0 {
		return nil, false
	}
	last := steps[len(steps)-1]
	return steps, last.Fills() || last.Clash != NoClash
}

// keepsCellsOf guards against a solution that the learner's own numbers have left behind.
func keepsCellsOf(solution, grid magic.Table) bool {
	if solution.Order() != grid.Order() {
		return false
	}
	for row := range grid.Order() {
		for col := range grid.Order() {
			x, filled := grid.At(row, col)
			if y, _ := solution.At(row, col); filled && !x.Equal(y) {
				return false
			}
		}
	}
	return true
}
