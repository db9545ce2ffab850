package magic

// The Siamese method, for odd orders.

func siameseLesson(l *lesson) {
	l.phase = "fill"
	siameseWalk(l, l.whole(), 1, l.write)
}

// siameseWalk fills a square area of odd side, counting from first. It hands
// each step to write, which must write in the step's cell.
func siameseWalk(l *lesson, area Area, first int64, write func(Step)) {
	top, bottom := area.Row, area.Row+area.Rows-1
	left, right := area.Col, area.Col+area.Cols-1
	last := first + int64(area.Rows)*int64(area.Cols) - 1

	// The first number goes in the middle of the top row.
	at := Cell{top, left + area.Cols/2}
	write(Step{Rule: "start", Cell: at, Value: first})

	for value := first + 1; value <= last && !l.stopped; value++ {
		// Each next number goes one row up and one column right, unless…
		from, aim := at, Cell{at.Row - 1, at.Col + 1}
		below := Cell{at.Row + 1, at.Col}
		step := Step{Rule: "up-right", Cell: aim, Value: value, From: &from}
		switch {
		case aim.Row < top && aim.Col > right: // from the top right corner, it goes below;
			step.Rule, step.Cell, step.Ghost = "corner", below, &aim
		case aim.Row < top: // off the top, it comes back in the bottom row;
			step.Rule, step.Cell, step.Ghost = "wrap-top", Cell{bottom, aim.Col}, &aim
		case aim.Col > right: // off the right, it comes back in the first column;
			step.Rule, step.Cell, step.Ghost = "wrap-right", Cell{aim.Row, left}, &aim
		case l.taken(aim): // and if the cell is taken, it goes below.
			step.Rule, step.Cell, step.Blocked = "blocked", below, &aim
		}
		write(step)
		at = step.Cell
	}
}

// siameseDigits returns a cell's number less one, as two digits in base n. The walk
// fills one broken diagonal at a time: high says which, and low how far along it.
func siameseDigits(n, row, col int64) (high, low int64) {
	return (row + col + 1 + n/2) % n, (row + 2*col + 1) % n
}

func siameseValue(n, row, col int64) int64 {
	high, low := siameseDigits(n, row, col)
	return high*n + low + 1
}

func siameseFill(dst []int64, n, row, col int64) { siameseFillFrom(dst, n, row, col, 1) }

// siameseFillFrom is siameseFill for a square that counts from first. One column
// right adds 1 to the high digit and 2 to the low one, so a run lasts until either wraps.
func siameseFillFrom(dst []int64, n, row, col, first int64) {
	for len(dst) > 0 {
		high, low := siameseDigits(n, row, col)
		length := min(n-high, (n-low+1)/2, int64(len(dst)))
		ramp(dst[:length], first+high*n+low, n+2)
		dst, col = dst[length:], col+length
	}
}
