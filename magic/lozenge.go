package magic

// Conway's lozenge method, for odd orders: the odd numbers fill a diamond, and
// the even ones the four corners.

func lozengeLesson(l *lesson) {
	n, middle := l.order, l.order/2
	var diamond []Area // row by row
	for row := range n {
		indent := max(middle-row, row-middle)
		diamond = append(diamond, Area{row, indent, 1, n - 2*indent})
	}
	inDiamond := func(c Cell) bool { return c.Row >= 0 && diamond[c.Row].Contains(c) }

	l.phase = "mark"
	l.mark("lozenge-mark", "", 0, diamond...)

	// The odd numbers climb the diamond's n diagonals, starting from its left point.
	l.phase = "odd-numbers"
	var ends []Cell
	odd := int64(1)
	for d := 0; d < n && !l.stopped; d++ {
		step := Step{Rule: "lozenge-next", Cell: Cell{middle + d/2, (d + 1) / 2}}
		if d == 0 {
			step.Rule = "lozenge-start"
		}
		for inDiamond(step.Cell) {
			step.Value, odd = odd, odd+2
			l.write(step)
			from := step.Cell
			step = Step{Rule: "lozenge-odd", Cell: Cell{from.Row - 1, from.Col + 1}, From: &from}
		}
		ends = append(ends, *step.From)
	}

	// The even numbers carry on each of those diagonals, round the edges, until it is full.
	l.phase = "even-numbers"
	even := int64(2)
	for _, at := range ends {
		for rule := "lozenge-extend"; !l.stopped; rule = "lozenge-even" {
			from, aim := at, Cell{at.Row - 1, at.Col + 1}
			if at = (Cell{(aim.Row + n) % n, aim.Col % n}); l.taken(at) {
				break
			}
			step := Step{Rule: rule, Cell: at, Value: even, From: &from, OtherValue: l.paper[from]}
			if at != aim {
				step.Ghost = &aim
			}
			l.write(step)
			even += 2
		}
	}
}

func lozengeValue(n, row, col int64) int64 {
	return (col+row+n/2+1)%n*n + mod(col-row+n/2, n) + 1
}

func lozengeFill(dst []int64, n, row, col int64) {
	fillPieces(dst, n, row, col, lozengeValue, 1, mod(n/2-row, n), mod(row-n/2, n))
}
