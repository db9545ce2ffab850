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
