package magic

// Pandiagonal squares, whose broken diagonals are magic too. At doubly even orders
// a most-perfect square is one. At odd orders a number less one is two digits in
// base n; each digit counts along the rows, and from one row to the next the high
// one shifts two cells left and the low one two cells right. Every line then meets
// each digit once, unless 3 divides n: see balancedDigit.

func pandiagonalOrders(order int) *OrderError {
	if order == 1 {
		return &OrderError{Code: OrderBelowMethod, Limit: 4}
	}
	return refuseUnless(order != 3 && order%4 != 2, OrderImpossible)
}

// balancedDigit reorders the digits when 3 divides n. A diagonal then meets only
// every third digit, three times each, so the three such sets need equal sums.
// The first three triples rotate, and the others go down and up in turn.
func balancedDigit(n, digit int64) int64 {
	triple, place := digit/3, digit%3
	switch {
	case n%3 != 0:
		return digit
	case triple < 3:
		place = (place + triple) % 3
	case triple%2 == 1:
		place = 2 - place
	}
	return 3*triple + place
}

func pandiagonalValue(n, row, col int64) int64 {
	if n%4 == 0 {
		return mostPerfectValue(n, row, col)
	}
	return balancedDigit(n, (col+2*row)%n)*n + balancedDigit(n, mod(col-2*row, n)) + 1
}

func pandiagonalFill(dst []int64, n, row, col int64) {
	if n%4 == 0 {
		mostPerfectFill(dst, n, row, col)
		return
	}
	highZero, lowZero := mod(-2*row, n), 2*row%n // the columns where each digit starts again
	if n%3 != 0 {
		fillPieces(dst, n, row, col, pandiagonalValue, 1, highZero, lowZero)
		return
	}
	fillPieces(dst, n, row, col, pandiagonalValue, 6, highZero, (highZero+9)%n, lowZero, (lowZero+9)%n)
}

func pandiagonalTour(n int) []Step {
	var steps []Step
	if n%4 == 0 {
		steps = []Step{tourMark("pandiagonal-pairs", Cell{0, 1}.area(), Cell{n / 2, n/2 + 1}.area())}
	} else {
		why := tourRemark("pandiagonal-once")
		if n%3 == 0 {
			why = tourMark("pandiagonal-thirds", Line{Kind: Diagonal}.areas(n)...)
		}
		steps = []Step{tourMark("pandiagonal-digits", cellsHolding(n, pandiagonalValue, n)...), why}
	}
	return append(steps,
		tourMark("pandiagonal-falling", Line{Diagonal, 1}.areas(n)...),
		tourMark("pandiagonal-rising", Line{AntiDiagonal, 2}.areas(n)...),
		tourOutline("pandiagonal-shift", Area{0, 0, n, 1}),
	)
}
