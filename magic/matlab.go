package magic

// The squares of magic(n) in MATLAB and Octave, which are those of three other methods.

func matlabValue(n, row, col int64) int64 {
	switch n % 4 {
	case 0:
		return diagonalsValue(n, row, col)
	case 2:
		return stracheyValue(n, row, col)
	}
	return siameseValue(n, row, col)
}

func matlabFill(dst []int64, n, row, col int64) {
	switch n % 4 {
	case 0:
		diagonalsFill(dst, n, row, col)
	case 2:
		stracheyFill(dst, n, row, col)
	default:
		siameseFill(dst, n, row, col)
	}
}

func matlabTour(n int) []Step {
	steps := []Step{tourRemark("matlab-cases")}
	switch m, k := n/2, (n-2)/4; n % 4 {
	case 0:
		steps = append(steps,
			tourOutline("matlab-blocks", tiles(Area{0, 0, n, n}, 4)...),
			tourMark("matlab-diagonals", append(Line{Kind: Diagonal}.areas(4), Line{Kind: AntiDiagonal}.areas(4)...)...))
	case 2:
		var swapped []Area
		for _, top := range []int{0, m} {
			swapped = append(swapped, Area{top, 0, k, k}, Area{top + k, 1, 1, k}, Area{top + k + 1, 0, k, k})
		}
		if k > 1 {
			swapped = append(swapped, Area{0, n - (k - 1), n, k - 1})
		}
		steps = append(steps, tourOutline("matlab-quadrants", tiles(Area{0, 0, n, n}, m)...), tourMark("matlab-swaps", swapped...))
	default:
		steps = append(steps, tourMark("matlab-siamese", cellsHolding(n, siameseValue, n)...))
	}
	return append(steps, tourMark("tour-row", Area{0, 0, 1, n}))
}
