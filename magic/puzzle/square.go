package puzzle

import "math"

// This file finds solutions to build puzzles on. It does not use the searches of package
// solve, so that tuning those never changes the puzzle that a seed gives.

// loShu returns one of the eight squares of order 3, as ranks from 0 to 8.
func loShu(d *dice) []int {
	square := [3][3]int{{7, 0, 5}, {2, 4, 6}, {3, 8, 1}}
	symmetry := d.below(8)
	ranks := make([]int, 9)
	for i := range ranks {
		row, col := i/3, i%3
		if symmetry&1 != 0 {
			row = 2 - row
		}
		if symmetry&2 != 0 {
			col = 2 - col
		}
		if symmetry&4 != 0 {
			row, col = col, row
		}
		ranks[i] = square[row][col]
	}
	return ranks
}

// randomSquare returns a magic square of the ranks 0 to order² − 1, or nil if this try found none.
func randomSquare(order int, d *dice) []int {
	if order == 3 {
		return loShu(d)
	}
	weights := make([]int64, order*order)
	for rank := range weights {
		weights[rank] = int64(rank)
	}
	return swapUntilMagic(weights, order, d)
}

// swapUntilMagic returns a magic square of the weights, as their ranks, or nil if this try
// found none. From a shuffle, it keeps making the swap that most reduces the lines' errors.
func swapUntilMagic(weights []int64, order int, d *dice) []int {
	s := newSwapper(weights, order, d)
	for turn := 1; turn <= mostSwaps; turn++ {
		a, b := s.bestSwap(turn, d)
		s.swap(a, b)
		// A cell just moved rests a while, or the next swap would undo this one.
		s.restsUntil[a], s.restsUntil[b] = turn+1+d.below(longestRest), turn+1+d.below(longestRest)
		if s.excess == [len(s.excess)]int64{} {
			return s.ranks
		}
	}
	return nil
}

const mostSwaps, longestRest = 400, 3

type swapper struct {
	weights    []int64
	ranks      []int
	restsUntil []int
	places     []place
	// excess is each line's sum less the magic one: rows, columns, then diagonals.
	excess [2*MaxOrder + 2]int64
}

// A place is a cell's row and column in swapper.excess, and 1 for each diagonal that it is on.
type place struct{ row, col, down, up int64 }

const downDiagonal, upDiagonal = 2 * MaxOrder, 2*MaxOrder + 1

func newSwapper(weights []int64, order int, d *dice) *swapper {
	cells := order * order
	s := &swapper{weights: weights, ranks: d.shuffled(cells), restsUntil: make([]int, cells), places: make([]place, cells)}
	for i := range order {
		s.places[i*order+i].down, s.places[i*order+order-1-i].up = 1, 1
	}
	sum := total(weights) / int64(order)
	for i, rank := range s.ranks {
		s.places[i].row, s.places[i].col = int64(i/order), int64(MaxOrder+i%order)
		s.add(i, int64(order)*weights[rank]-sum) // times the order, since the mean weight may not be whole
	}
	for line := range s.excess {
		s.excess[line] /= int64(order)
	}
	return s
}

func (s *swapper) add(cell int, amount int64) {
	p := s.places[cell]
	s.excess[p.row] += amount
	s.excess[p.col] += amount
	s.excess[downDiagonal] += amount * p.down
	s.excess[upDiagonal] += amount * p.up
}

func (s *swapper) swap(a, b int) {
	gain := s.weights[s.ranks[b]] - s.weights[s.ranks[a]]
	s.add(a, gain)
	s.add(b, -gain)
	s.ranks[a], s.ranks[b] = s.ranks[b], s.ranks[a]
}

// bestSwap weighs swaps by the change in the sum of the squared excesses.
func (s *swapper) bestSwap(turn int, d *dice) (bestA, bestB int) {
	least, ties := int64(math.MaxInt64), 0
	down, up := s.excess[downDiagonal], s.excess[upDiagonal]
	for a, p := range s.places {
		if s.restsUntil[a] >= turn {
			continue
		}
		for b, q := range s.places[:a] {
			if s.restsUntil[b] >= turn {
				continue
			}
			downs, ups := p.down-q.down, p.up-q.up
			pull := s.excess[p.row] - s.excess[q.row] + s.excess[p.col] - s.excess[q.col] + downs*down + ups*up
			linesChanged := 4 + downs*downs + ups*ups
			if p.row == q.row || p.col == q.col {
				linesChanged -= 2
			}
			gain := s.weights[s.ranks[b]] - s.weights[s.ranks[a]]
			change := gain * (2*pull + gain*linesChanged)
			if change < least {
				least, ties = change, 0
			}
			if change == least {
				if ties++; d.below(ties) == 0 {
					bestA, bestB = a, b
				}
			}
		}
	}
	return bestA, bestB
}
