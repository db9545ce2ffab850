package magic

import "slices"

// The method of blocks, for doubly even orders.
//
//	A . . D
//	. # # .
//	. # # .
//	B . . C

func blocksLesson(l *lesson) {
	n := l.order
	side, far := n/4, n-n/4
	blocks := []Area{
		{0, 0, side, side}, {far, 0, side, side}, {far, far, side, side}, {0, far, side, side},
		{side, side, n / 2, n / 2},
	}
	marked := func(c Cell) bool {
		return slices.ContainsFunc(blocks, func(a Area) bool { return a.Contains(c) })
	}

	l.phase = "mark"
	for i, label := range []string{"A", "B", "C", "D"} {
		l.mark("mark-corner", label, 0, blocks[i])
	}
	l.mark("mark-centre", "", 0, blocks[4])

	// Count 1 to n² in reading order, writing only in the marked cells.
	l.phase = "count-up"
	var count int64
	for c := range l.cells(l.whole()) {
		count++
		if marked(c) {
			l.write(Step{Rule: "count-up", Cell: c, Value: count})
		}
	}

	// Count n² down to 1 in the same order, writing only in the others.
	l.phase = "count-down"
	for c := range l.cells(l.whole()) {
		if !marked(c) {
			l.write(Step{Rule: "count-down", Cell: c, Value: count})
		}
		count--
	}
}

// inMiddleHalf reports whether row or column i crosses the centre block.
func inMiddleHalf(n, i int64) bool { return i >= n/4 && i < n-n/4 }

func blocksValue(n, row, col int64) int64 {
	if inMiddleHalf(n, row) == inMiddleHalf(n, col) {
		return row*n + col + 1
	}
	return n*n - row*n - col
}

func blocksFill(dst []int64, n, row, col int64) {
	cuts := [...]int64{0, n / 4, n - n/4, n}
	for i := range 3 {
		part, from := clip(dst, col, cuts[i], cuts[i+1])
		step := int64(-1)
		if inMiddleHalf(n, row) == inMiddleHalf(n, from) {
			step = 1
		}
		ramp(part, blocksValue(n, row, from), step)
	}
}
