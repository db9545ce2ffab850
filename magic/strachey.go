package magic

// Strachey's method, for singly even orders: four Siamese squares, then swaps.
//
//	A C
//	D B

func stracheyLesson(l *lesson) {
	n := l.order
	m, k := n/2, (n-2)/4
	quadrants := []struct {
		label, phase string
		area         Area
	}{
		{"A", "fill-a", Area{0, 0, m, m}},
		{"B", "fill-b", Area{m, m, m, m}},
		{"C", "fill-c", Area{0, m, m, m}},
		{"D", "fill-d", Area{m, 0, m, m}},
	}
	const leftGroup, rightGroup = 4, 5 // the quadrants are groups 0 to 3

	l.phase = "quadrants"
	for i, q := range quadrants {
		l.outline("quadrant", q.label, i, q.area)
	}

	// Each quadrant takes the next quarter of the numbers, by the Siamese method.
	for i, q := range quadrants {
		l.phase = q.phase
		areas := []Area{q.area}
		siameseWalk(l, q.area, int64(i)*int64(m)*int64(m)+1, func(step Step) {
			step.Areas, step.Label, step.Group = areas, q.label, i
			l.write(step)
		})
	}

	// Mark the first k cells of each row of A, one column later in its middle row; then their twins in D.
	l.phase = "mark"
	above, middle, below := Area{0, 0, k, k}, Area{k, 1, 1, k}, Area{k + 1, 0, k, k}
	twin := func(a Area) Area { return Area{a.Row + m, a.Col, a.Rows, a.Cols} }
	l.mark("mark-above", "A-1", leftGroup, above)
	l.mark("mark-middle", "A-2", leftGroup, middle)
	l.mark("mark-below", "A-3", leftGroup, below)
	l.mark("mark-twin", "D-1", leftGroup, twin(above))
	l.mark("mark-twin", "D-2", leftGroup, twin(middle))
	l.mark("mark-twin", "D-3", leftGroup, twin(below))

	l.phase = "swap"
	for _, block := range []Area{above, middle, below} {
		for c := range l.cells(block) {
			l.swap("swap-left", c, Cell{c.Row + m, c.Col})
		}
	}

	// Many tutorials stop here, which is right at order 6 alone.
	l.explain("sums-before-last-swap")
	if k == 1 {
		return
	}
	l.phase = "last-columns"
	lastColumns := Area{0, n - (k - 1), m, k - 1}
	l.mark("mark-last-columns", "", rightGroup, lastColumns, twin(lastColumns))
	for c := range l.cells(lastColumns) {
		l.swap("swap-right", c, Cell{c.Row + m, c.Col})
	}
}

// A stretch is the columns of a row, from up to but not including to, whose
// numbers come from one quarter of 1 to n²: 0 for A's, up to 3 for D's.
type stretch struct{ from, to, quarter int64 }

// stracheyStretches cuts a row where the swaps begin and end.
func stracheyStretches(n, row int64) [5]stretch {
	m, k := n/2, (n-2)/4
	left, right := int64(0), int64(2)
	if row >= m {
		left, right = 3, 1
	}
	var shift int64
	if row%m == k {
		shift = 1
	}
	// A swap trades quarters 0 and 3, or 1 and 2.
	return [5]stretch{
		{0, shift, left}, {shift, shift + k, 3 - left}, {shift + k, m, left},
		{m, n - (k - 1), right}, {n - (k - 1), n, 3 - right},
	}
}

func stracheyValue(n, row, col int64) int64 {
	m, stretches, i := n/2, stracheyStretches(n, row), 0
	for col >= stretches[i].to {
		i++
	}
	return stretches[i].quarter*m*m + siameseValue(m, row%m, col%m)
}

func stracheyFill(dst []int64, n, row, col int64) {
	m := n / 2
	for _, s := range stracheyStretches(n, row) {
		part, from := clip(dst, col, s.from, s.to)
		siameseFillFrom(part, m, row%m, from%m, s.quarter*m*m+1)
	}
}
