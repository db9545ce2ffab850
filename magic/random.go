package magic

// Random squares: shuffle 1 to n², then mend the rows, the columns and the diagonals
// in turn, each by moves that leave the earlier sums alone. Any magic square can
// come out, though not all equally often.
//
// Links carry seeds, so a seed must give the same square for ever and everywhere.
// That is why the generator is spelt out here.

const maxRandomOrder = 100

func randomOrders(order int) *OrderError {
	switch {
	case order < 3:
		return &OrderError{Code: OrderBelowMethod, Limit: 3}
	case order > maxRandomOrder:
		return &OrderError{Code: OrderPastMethod, Limit: maxRandomOrder}
	}
	return nil
}

func randomSquare(n int, seed uint64) []int64 {
	d := &draft{n: n, state: seed, cells: make([]int64, n*n), places: make([]int, n*n+1)}
	d.constant = int64(n * (n*n + 1) / 2)
	// Only small orders often reach a dead end, and at worst about one shuffle
	// in seventy succeeds: the bound is there so that the loop has one.
	for range 10_000 {
		d.shuffle()
		if d.mendRows() && d.mendColumns() && d.mendDiagonal() && d.mendAntiDiagonal() {
			return d.cells
		}
	}
	for i := range d.cells {
		d.cells[i] = matlabValue(int64(n), int64(i/n), int64(i%n))
	}
	return d.cells
}

// A draft is an arrangement of 1 to n² on its way to being magic.
type draft struct {
	n        int
	constant int64
	cells    []int64 // row by row
	places   []int   // the index in cells of each number
	state    uint64
}

// below returns a random number from 0 to limit-1, by SplitMix64.
func (d *draft) below(limit int) int {
	d.state += 0x9e3779b97f4a7c15
	z := d.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) >> 32 * uint64(limit) >> 32)
}

func (d *draft) shuffle() {
	for i := range d.cells {
		d.cells[i] = int64(i + 1)
		d.swap(i, d.below(i+1))
	}
}

func (d *draft) at(row, col int) int64 { return d.cells[row*d.n+col] }

func (d *draft) swap(i, j int) {
	d.cells[i], d.cells[j] = d.cells[j], d.cells[i]
	d.places[d.cells[i]], d.places[d.cells[j]] = i, j
}

func (d *draft) swapRows(a, b int) {
	for col := range d.n {
		d.swap(a*d.n+col, b*d.n+col)
	}
}

func (d *draft) swapColumns(a, b int) {
	for row := range d.n {
		d.swap(row*d.n+a, row*d.n+b)
	}
}

// mend makes random moves until a line has the right sum, and reports whether it got there.
// try is given the line's excess. It picks a move, makes it if it is welcome, and returns the new excess.
func (d *draft) mend(line Line, try func(excess int64) int64) bool {
	excess := -d.constant
	for i := range d.n {
		c := line.Cell(d.n, i)
		excess += d.at(c.Row, c.Col)
	}
	for tries := 20 * d.n * d.n; excess != 0 && tries > 0; tries-- {
		excess = try(excess)
	}
	return excess == 0
}

// welcome accepts a move that brings a sum closer, or keeps it near: wandering there finds the exact one.
func (d *draft) welcome(before, after int64) bool {
	return max(after, -after) <= max(before, -before, int64(d.n*d.n/2))
}

// trade swaps cell i for the number that makes its line right, if that number's
// place is allowed. Failing that it tries cell j.
func (d *draft) trade(excess int64, i, j int, allowed func(place int) bool) int64 {
	if wanted := d.cells[i] - excess; wanted >= 1 && wanted <= int64(len(d.cells)) && allowed(d.places[wanted]) {
		j = d.places[wanted]
	}
	after := excess - d.cells[i] + d.cells[j]
	if !d.welcome(excess, after) {
		return excess
	}
	d.swap(i, j)
	return after
}

// mendRows trades each row's numbers with the rows below it. The last row is then right by itself.
func (d *draft) mendRows() bool {
	n := d.n
	for row := range n - 1 {
		next := (row + 1) * n
		if !d.mend(Line{Row, row}, func(excess int64) int64 {
			i, j := row*n+d.below(n), next+d.below(n*n-next)
			return d.trade(excess, i, j, func(place int) bool { return place >= next })
		}) {
			return false
		}
	}
	return true
}

// mendColumns trades each column's numbers with those further right in the same row.
func (d *draft) mendColumns() bool {
	n := d.n
	for col := range n - 1 {
		if !d.mend(Line{Column, col}, func(excess int64) int64 {
			i, further := d.below(n)*n+col, n-1-col
			return d.trade(excess, i, i+1+d.below(further), func(place int) bool { return place > i && place <= i+further })
		}) {
			return false
		}
	}
	return true
}

// mendDiagonal swaps whole rows.
func (d *draft) mendDiagonal() bool {
	return d.mend(Line{Kind: Diagonal}, func(excess int64) int64 {
		a, b := d.below(d.n), d.below(d.n)
		after := excess - d.at(a, a) - d.at(b, b) + d.at(a, b) + d.at(b, a)
		if !d.welcome(excess, after) {
			return excess
		}
		d.swapRows(a, b)
		return after
	})
}

// mendAntiDiagonal swaps two rows and the same two columns, which only reorders the other diagonal.
func (d *draft) mendAntiDiagonal() bool {
	return d.mend(Line{Kind: AntiDiagonal}, func(excess int64) int64 {
		a, b := d.below(d.n), d.below(d.n)
		// The line meets rows and columns in mirror pairs; this is what a pair gives it.
		pair := func(i, j int) int64 { return d.at(i, j) + d.at(j, i) }
		mirrorA, mirrorB := d.n-1-a, d.n-1-b
		if a == mirrorA || b == mirrorB || a == mirrorB {
			return excess
		}
		after := excess - pair(a, mirrorA) - pair(b, mirrorB) + pair(b, mirrorA) + pair(a, mirrorB)
		if !d.welcome(excess, after) {
			return excess
		}
		d.swapRows(a, b)
		d.swapColumns(a, b)
		return after
	})
}

func randomTour(n int) []Step {
	return []Step{
		tourRemark("random-shuffle"),
		tourMark("random-rows", Area{0, 0, 1, n}),
		tourMark("random-columns", Area{0, 0, n, 1}),
		tourMark("random-diagonals", Line{Kind: Diagonal}.areas(n)...),
	}
}
