package magic

// The method of diagonals, for doubly even orders: this pattern in every 4×4 block.
//
//	# . . #
//	. # # .
//	. # # .
//	# . . #

func diagonalsLesson(l *lesson) {
	blocks := tiles(l.whole(), 4)
	marked := map[Cell]bool{}
	var falling, rising []Area
	for _, block := range blocks {
		for i := range 4 {
			down, up := Cell{block.Row + i, block.Col + i}, Cell{block.Row + i, block.Col + 3 - i}
			falling, rising = append(falling, down.area()), append(rising, up.area())
			marked[down], marked[up] = true, true
		}
	}

	l.phase = "mark"
	if len(blocks) > 1 {
		l.outline("diagonals-blocks", "", 0, blocks...)
	}
	l.mark("diagonals-falling", "", 0, falling...)
	l.mark("diagonals-rising", "", 0, rising...)

	// Count 1 to n² in reading order, writing only off the diagonals.
	l.phase = "count-up"
	var count int64
	for c := range l.cells(l.whole()) {
		count++
		if !marked[c] {
			l.write(Step{Rule: "diagonals-up", Cell: c, Value: count})
		}
	}

	// Count n² down to 1 in the same order, writing only on them.
	l.phase = "count-down"
	for c := range l.cells(l.whole()) {
		if marked[c] {
			l.write(Step{Rule: "diagonals-down", Cell: c, Value: count})
		}
		count--
	}
}

func diagonalsValue(n, row, col int64) int64 {
	if row%4 == col%4 || row%4+col%4 == 3 {
		return n*n - row*n - col
	}
	return row*n + col + 1
}

func diagonalsFill(dst []int64, n, row, col int64) { fillPieces(dst, n, row, col, diagonalsValue, 4) }
