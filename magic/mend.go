package magic

// A Mend is one correction that makes a square magic.
type Mend struct {
	Cell  Cell
	Value Number // what Cell should hold
	// Swap says that Value is now in Other, which should hold Cell's number instead.
	Swap  bool
	Other Cell

	sum Number
}

// findMend works from the sums of a full grid. The wrong rows and columns leave
// few cells to try, so it never searches through pairs.
func findMend(g *Grid, lines []LineSum) *Mend {
	if g.order < 2 {
		return nil
	}
	if mend := findSwap(g, lines); mend != nil {
		return mend
	}
	for _, row := range lines[:2] { // one of any two rows is right
		rows, cols := missedBy(lines[:g.order], row.Sum), missedBy(lines[g.order:2*g.order], row.Sum)
		if len(rows) != 1 || len(cols) != 1 {
			continue
		}
		c := Cell{rows[0], cols[0]}
		old, _ := g.At(c.Row, c.Col)
		mend := &Mend{Cell: c, Value: old.Add(row.Sum).Sub(lines[c.Row].Sum), sum: row.Sum}
		if mend.works(g, lines) {
			return mend
		}
	}
	return nil
}

func findSwap(g *Grid, lines []LineSum) *Mend {
	n := g.order
	// A swap keeps the total, so the sum is the mean of the rows. With at most two
	// rows wrong, that is also the commonest sum among the first five.
	sum, _ := commonestSum(lines[:min(n, 5)])
	if n < 5 {
		sum = Number{}
		for _, row := range lines[:n] {
			sum = sum.Add(row.Sum.Div(Int(int64(n))))
		}
	}
	rows, cols := missedBy(lines[:n], sum), missedBy(lines[n:2*n], sum)
	var pairs [][2]Cell
	switch {
	case len(rows) == 2 && len(cols) == 2:
		pairs = [][2]Cell{{{rows[0], cols[0]}, {rows[1], cols[1]}}, {{rows[0], cols[1]}, {rows[1], cols[0]}}}
	case len(rows) == 2 && len(cols) == 0:
		for col := range n {
			pairs = append(pairs, [2]Cell{{rows[0], col}, {rows[1], col}})
		}
	case len(rows) == 0 && len(cols) == 2:
		for row := range n {
			pairs = append(pairs, [2]Cell{{row, cols[0]}, {row, cols[1]}})
		}
	}
	for _, pair := range pairs {
		value, _ := g.At(pair[1].Row, pair[1].Col)
		if mend := (&Mend{Cell: pair[0], Value: value, Swap: true, Other: pair[1], sum: sum}); mend.works(g, lines) {
			return mend
		}
	}
	return nil
}

func missedBy(lines []LineSum, sum Number) (indexes []int) {
	for i, line := range lines {
		if !line.Sum.Equal(sum) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// works tries the lines through the mended cells, and the diagonals. Its
// callers have made sure that no other line is wrong.
func (m *Mend) works(g *Grid, lines []LineSum) bool {
	n := g.order
	old, _ := g.At(m.Cell.Row, m.Cell.Col)
	gain := m.Value.Sub(old)
	for _, i := range [...]int{m.Cell.Row, n + m.Cell.Col, m.Other.Row, n + m.Other.Col, 2 * n, 2*n + 1} {
		sum := lines[i].Sum
		if lines[i].Line.Contains(n, m.Cell) {
			sum = sum.Add(gain)
		}
		if m.Swap && lines[i].Line.Contains(n, m.Other) {
			sum = sum.Sub(gain)
		}
		if !sum.Equal(m.sum) {
			return false
		}
	}
	return true
}
