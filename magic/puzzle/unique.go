package puzzle

import "magicsquare/magic/solve"

// hasOneSolution holds when deductions, each of which is forced, lead to the solution.
func hasOneSolution(p *Puzzle) bool {
	e := solve.NewExplainer(p.Clues, p.Rule)
	for _, ok := e.Next(); ok; _, ok = e.Next() {
	}
	return e.Grid().Equal(p.Solution)
}
