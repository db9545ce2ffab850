package puzzle

import (
	"slices"

	"magicsquare/magic"
)

// largestTried is the largest order at which every arrangement can be tried.
const largestTried = 4

// tryingOrder completes lines early, so that most arrangements are soon ruled out.
var tryingOrder = map[int][]int{
	3: {4, 0, 8, 2, 6, 1, 7, 3, 5},
	4: {0, 5, 10, 15, 3, 12, 6, 9, 1, 2, 13, 14, 4, 7, 8, 11},
}

// tryAll returns a magic square of the weights, as their ranks, or nil if there is none.
func tryAll(weights []int64, order int, d *dice) []int {
	cells, sum := tryingOrder[order], total(weights)/int64(order)
	completed := groupsCompleted(order)
	candidates, ranks := d.shuffled(len(cells)), make([]int, len(cells))
	fits := func(turn int) bool {
		for _, group := range completed[turn] {
			left := sum
			for _, cell := range group {
				left -= weights[ranks[cell]]
			}
			if left != 0 {
				return false
			}
		}
		return true
	}
	var place func(turn int, used uint) bool
	place = func(turn int, used uint) bool {
		if turn == len(cells) {
			return true
		}
		for _, rank := range candidates {
			if used>>rank&1 == 0 {
				if ranks[cells[turn]] = rank; fits(turn) && place(turn+1, used|1<<rank) {
					return true
				}
			}
		}
		return false
	}
	if !place(0, 0) {
		return nil
	}
	return ranks
}

// groupsCompleted lists, for each turn of tryingOrder, the groups of cells that must then make the sum.
func groupsCompleted(order int) [][][]int {
	var groups [][]int
	if order == 4 {
		groups = append(groups, []int{0, 3, 12, 15}) // the corners do, in every magic 4×4
	}
	for _, line := range magic.Lines(order) {
		groups = append(groups, indexesOf(line, order))
	}
	completed := make([][][]int, order*order)
	for _, group := range groups {
		turn := 0
		for _, cell := range group {
			turn = max(turn, slices.Index(tryingOrder[order], cell))
		}
		completed[turn] = append(completed[turn], group)
	}
	return completed
}
