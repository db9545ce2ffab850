package magic

// Most-perfect squares, for doubly even orders. A number less one is two digits in
// base n. The high digit comes from the column and the low one from the row, and
// each turns into its complement at every other cell, so any 2×2 block balances.

// foldedDigit counts up through the first half of 0 to n−1 and down through the
// second, so that places n/2 apart get digits that add up to n − 1.
func foldedDigit(n, i int64, complement bool) int64 {
	if i >= n/2 {
		i = n + n/2 - 1 - i
	}
	if complement {
		return n - 1 - i
	}
	return i
}

func mostPerfectValue(n, row, col int64) int64 {
	return foldedDigit(n, col, row%2 == 1)*n + foldedDigit(n, row, col%2 == 1) + 1
}

func mostPerfectFill(dst []int64, n, row, col int64) {
	fillPieces(dst, n, row, col, mostPerfectValue, 2, n/2)
}

func mostPerfectTour(n int) []Step {
	return []Step{
		tourMark("perfect-digits", cellsHolding(n, mostPerfectValue, n)...),
		tourMark("perfect-block", Area{1, 1, 2, 2}),
		tourMark("perfect-wrapped-block", Cell{0, 0}.area(), Cell{0, n - 1}.area(), Cell{n - 1, 0}.area(), Cell{n - 1, n - 1}.area()),
		tourMark("perfect-pair", Cell{0, 1}.area(), Cell{n / 2, n/2 + 1}.area()),
		tourMark("perfect-diagonal", Line{Diagonal, 1}.areas(n)...),
	}
}
