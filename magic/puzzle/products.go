package puzzle

import "magicsquare/magic"

// A square of products multiplies two squares cell by cell. Each holds a few factors,
// laid out so that all its lines have one product and each pair of factors meets once.

// productFactors give distinct numbers up to 144, and products up to 14,400.
var productFactors = map[int][][2][]int64{
	3: {
		{{1, 2, 4}, {1, 3, 9}},
		{{1, 2, 4}, {1, 5, 25}},
		{{2, 4, 8}, {1, 3, 9}},
		{{1, 3, 9}, {1, 4, 16}},
	},
	4: {
		{{1, 2, 3, 4}, {1, 5, 6, 7}},
		{{1, 2, 3, 6}, {1, 4, 5, 7}},
		{{1, 2, 4, 8}, {1, 3, 5, 7}},
		{{1, 2, 3, 6}, {1, 4, 5, 20}},
		{{1, 2, 5, 10}, {1, 3, 4, 12}},
	},
}

func productSquare(order int, d *dice) *magic.Grid {
	choices := productFactors[order]
	factors := choices[d.below(len(choices))]
	cells := make([]magic.Number, order*order)
	if order == 3 {
		for i, rank := range loShu(d) {
			cells[i] = magic.Int(factors[0][rank/3] * factors[1][rank%3])
		}
	} else {
		// This Latin square and its transpose are orthogonal, and Latin on the diagonals too.
		latin := [4][4]int{{0, 1, 2, 3}, {2, 3, 0, 1}, {3, 2, 1, 0}, {1, 0, 3, 2}}
		first, left, right := d.below(2), d.shuffled(4), d.shuffled(4)
		for i := range cells {
			cells[i] = magic.Int(factors[first][left[latin[i/4][i%4]]] * factors[1-first][right[latin[i%4][i/4]]])
		}
	}
	return gridOf(cells, order)
}
