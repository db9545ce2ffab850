package solve

import "magicsquare/magic"

// A Suggestion is another way to read a grid that has failed.
type Suggestion string

// The suggestions. More may be added.
const (
	ZerosAsBlanks Suggestion = "zeros-as-blanks" // it can be completed if 0 stands for a blank
	AsProducts    Suggestion = "as-products"     // it can be completed as a square of products
)

// Suggest takes a second, short look at clues that have no solution under the
// rule, or that are full and not magic. It returns "" if it finds nothing.
func Suggest(clues *magic.Grid, rule Rule) Suggestion {
	const largestOrder = 100
	if clues.Order() > largestOrder {
		return ""
	}
	if blanked := withoutZeros(clues); clues.Blanks() == 0 && blanked.Blanks() > 0 && solvedSoon(blanked, Rule{Numbers: Any(), Sum: rule.Sum, Product: rule.Product}) {
		return ZerosAsBlanks
	}
	if !rule.Numbers.isSet() {
		rule.Numbers = Any()
	}
	if !rule.Product && solvedSoon(clues, Rule{Numbers: rule.Numbers, Sum: rule.Sum, Product: true}) {
		return AsProducts
	}
	return ""
}

func withoutZeros(clues *magic.Grid) *magic.Grid {
	grid := clues.Clone()
	for row := range grid.Order() {
		for col := range grid.Order() {
			if x, _ := grid.At(row, col); x.Sign() == 0 {
				grid.Clear(row, col)
			}
		}
	}
	return grid
}

func solvedSoon(clues *magic.Grid, rule Rule) bool {
	s, err := New(clues, rule, &Options{StopAfter: 1})
	if err != nil {
		return false
	}
	for s.result.Status == Unfinished && s.queue.Spent < 10*Slice && !s.Run(turn) {
	}
	return s.result.Status == Solved
}
