package magic

// Bordered squares, for every order from 3: rings around a core, which is one cell
// or a square of order 4. The outer ring of side m takes the 2(m − 1) smallest
// numbers and the 2(m − 1) largest, in pairs that face each other and add up to
// n² + 1. Each ring further in does the same with the numbers left.
//
// Below, j stands for a ring's j-th smallest number and −j for its j-th largest.
// Only the top and right sides are given: the other two face them.

func borderedOrders(order int) *OrderError {
	if order < 3 {
		return &OrderError{Code: OrderBelowMethod, Limit: 3}
	}
	return nil
}

// oddRingTop gives place i, from 0 at the left corner, of the top of a ring of odd side.
func oddRingTop(side, i int64) int64 {
	switch {
	case i == 0:
		return side - 1
	case i == side-1:
		return side + 1
	case i < side/2:
		return -2 * i
	case i == side/2:
		return -(side - 2)
	}
	return 2*i + 2
}

// oddRingRight gives place i, from 1 under the top corner, of its right side.
func oddRingRight(side, i int64) int64 {
	if i < side/2 {
		return -(2*i - 1)
	}
	return 2*i + 1
}

// A ring of even side balances when the j of each side add up to 0, half of them
// being negative. It starts as a ring of side 8 or 6, and grows by fours.
var evenRings = [2]struct {
	side, topLeft, topRight int64
	top, right              [6]int64
}{
	{8, 1, 2, [6]int64{-3, -4, -5, -6, 7, 8}, [6]int64{9, -10, 11, -12, -13, 14}},
	{6, 1, 6, [6]int64{-2, -3, 5, -7}, [6]int64{4, -8, 9, -10}},
}

// balancedFours gives place i of j, −(j+1), −(j+2), j+3, j+4, −(j+5), …
func balancedFours(j, i int64) int64 {
	if i%4 == 1 || i%4 == 2 {
		return -(j + i)
	}
	return j + i
}

func ringTop(side, i int64) int64 {
	ring := &evenRings[side/2%2]
	switch {
	case side%2 == 1:
		return oddRingTop(side, i)
	case i == 0:
		return ring.topLeft
	case i == side-1:
		return ring.topRight
	case i < ring.side-1:
		return ring.top[i-1]
	}
	return balancedFours(2*ring.side-1, i-(ring.side-1))
}

func ringRight(side, i int64) int64 {
	ring := &evenRings[side/2%2]
	switch {
	case side%2 == 1:
		return oddRingRight(side, i)
	case i < ring.side-1:
		return ring.right[i-1]
	}
	return balancedFours(ring.side+side-1, i-(ring.side-1))
}

func borderedValue(n, row, col int64) int64 {
	depth := min(row, col, n-1-row, n-1-col)
	if n%2 == 0 {
		depth = min(depth, n/2-2)
	}
	side := n - 2*depth
	usedOutside := (n*n - side*side) / 2 // small numbers
	row, col = row-depth, col-depth

	var j int64
	switch last := side - 1; {
	case side == 1:
		j = 1
	case side == 4:
		j = blocksValue(4, row, col)
	case row == 0:
		j = ringTop(side, col)
	case row == last && (col == 0 || col == last):
		j = -ringTop(side, last-col) // corners face each other along a diagonal
	case row == last:
		j = -ringTop(side, col)
	case col == last:
		j = ringRight(side, row)
	default:
		j = -ringRight(side, row)
	}
	if j < 0 {
		return n*n + 1 - usedOutside + j
	}
	return usedOutside + j
}

// A row crosses the left sides of the outer rings, runs along one ring, and crosses
// the right sides. It is irregular only near that ring's corners and in the middle.
func borderedFill(dst []int64, n, row, col int64) {
	const near = 7
	left := min(row, n-1-row)
	right := n - left
	fillPieces(dst, n, row, col, borderedValue, 4,
		left-near, left, left+near, n/2, n/2+1, right-near, right, right+near)
}

func borderedTour(n int) []Step {
	if n == 4 {
		return []Step{
			tourRemark("bordered-four"),
			tourOutline("bordered-no-ring", Area{1, 1, 2, 2}),
			tourMark("tour-row", Area{0, 0, 1, n}),
		}
	}
	var nested []Area
	for side := n; side > 0 && side != 2; side -= 2 {
		nested = append(nested, Area{(n - side) / 2, (n - side) / 2, side, side})
	}
	steps := []Step{
		tourOutline("bordered-rings", nested...),
		tourMark("bordered-ring", Area{0, 0, 1, n}, Area{1, 0, n - 2, 1}, Area{1, n - 1, n - 2, 1}, Area{n - 1, 0, 1, n}),
		tourMark("bordered-pair", Cell{0, 1}.area(), Cell{n - 1, 1}.area()),
		tourMark("bordered-corners", Cell{0, 0}.area(), Cell{n - 1, n - 1}.area()),
	}
	if n == 3 {
		return steps
	}
	return append(steps, tourMark("bordered-inner-row", Area{1, 1, 1, n - 2}), tourOutline("bordered-inner", nested[1:]...))
}
