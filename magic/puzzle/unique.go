package puzzle

import "magicsquare/magic/solve"

// hasOneSolution asks the exact search, which shares no reasoning with the deductions.
func hasOneSolution(p *Puzzle) bool {
	const ampleWork = 100 * solve.Slice
	result, err := solve.Complete(p.Clues, p.Rule, nil, ampleWork)
	return err == nil && result.Unique() && result.Solutions[0].Equal(p.Solution)
}
