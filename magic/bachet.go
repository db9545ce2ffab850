package magic

// Bachet's method, for odd orders: the numbers are written in order on a diamond
// that overhangs the square by (n − 1)/2 cells, and its four points slide inside.

func bachetLesson(l *lesson) {
	n, overhang := l.order, l.order/2

	// Write n diagonals of n numbers. Each starts one row down and one column right of the last.
	l.phase = "pyramid"
	var value int64
	for c := range l.cells(l.whole()) {
		diagonal, along := c.Row, c.Col
		at := Cell{overhang + diagonal - along, diagonal + along - overhang}
		value++
		step := Step{Rule: "bachet-start", Cell: at, Value: value}
		if along > 0 {
			step.Rule, step.From = "bachet-up-right", &Cell{at.Row + 1, at.Col - 1}
		} else if diagonal > 0 {
			step.Rule, step.From, step.OtherValue = "bachet-next", &Cell{at.Row - 1, at.Col - 1}, value-int64(n)
		}
		l.write(step)
	}

	// Each number left outside slides n cells, to the gap that awaits it on the far side.
	l.phase = "slide"
	for _, side := range []struct {
		rule    string
		outside Area
		by      Cell
	}{
		{"bachet-from-left", Area{0, -overhang, n, overhang}, Cell{0, n}},
		{"bachet-from-right", Area{0, n, n, overhang}, Cell{0, -n}},
		{"bachet-from-top", Area{-overhang, 0, overhang, n}, Cell{n, 0}},
		{"bachet-from-bottom", Area{n, 0, overhang, n}, Cell{-n, 0}},
	} {
		for c := range l.cells(side.outside) {
			if l.taken(c) {
				l.move(side.rule, c, Cell{c.Row + side.by.Row, c.Col + side.by.Col})
			}
		}
	}
}

func bachetValue(n, row, col int64) int64 {
	half := (n + 1) / 2 // multiplying by it halves, modulo n
	diagonal, along := (row+col)*half%n, mod((col-row)*half+n/2, n)
	return diagonal*n + along + 1
}

// The numbers that slid in change sides at the square's two diagonals.
func bachetFill(dst []int64, n, row, col int64) {
	fillPieces(dst, n, row, col, bachetValue, 2, row, n-row)
}
