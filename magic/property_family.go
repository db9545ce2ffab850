package magic

// A family is a set of groups of cells that a property compares. They are made
// one at a time, because there may be as many groups as cells.
type family struct {
	shape Shape
	count int
	cells func(into []Cell, i int) []Cell
	line  func(i int) Line // for ShapeLine
	inner int              // the order of the inner square that the lines belong to, if any
}

// familiesOf returns the groups whose sums or products show a property.
func familiesOf(p Property, n int) []family {
	switch p {
	case Semimagic:
		f := mainLines(n, 0)
		f.count = 2 * n
		return []family{f}
	case Associative:
		return []family{pairs((n*n+1)/2, n, func(c Cell) Cell { return Cell{n - 1 - c.Row, n - 1 - c.Col} })}
	case Pandiagonal:
		return []family{lineFamily(2*n, n, 0, func(i int) Line { return Line{Diagonal + LineKind(i/n), i % n} })}
	case MostPerfect:
		return []family{wrappingBlocks(n), pairs(n*n/2, n, func(c Cell) Cell { return Cell{c.Row + n/2, (c.Col + n/2) % n} })}
	case Bordered:
		return []family{{shape: ShapeRing, count: (n - 1) / 2, cells: func(into []Cell, i int) []Cell { return ringCells(into, n, i) }}}
	}
	return []family{mainLines(n, 0)}
}

// mainLines is [Lines] for the square left when some rings are removed.
func mainLines(n, rings int) family {
	side := n - 2*rings
	f := lineFamily(2*side+2, side, rings, func(i int) Line {
		if i < 2*side {
			return Line{Row + LineKind(i/side), i % side}
		}
		return Line{Kind: Diagonal + LineKind(i-2*side)}
	})
	if rings > 0 {
		f.inner = side
	}
	return f
}

func lineFamily(count, side, margin int, line func(i int) Line) family {
	return family{shape: ShapeLine, count: count, line: line, cells: func(into []Cell, i int) []Cell {
		l := line(i)
		for k := range side {
			c := l.Cell(side, k)
			into = append(into, Cell{c.Row + margin, c.Col + margin})
		}
		return into
	}}
}

// pairs joins each of the first count cells to its partner.
func pairs(count, n int, partner func(Cell) Cell) family {
	return family{shape: ShapePair, count: count, cells: func(into []Cell, i int) []Cell {
		c := Cell{i / n, i % n}
		return append(into, c, partner(c))
	}}
}

func wrappingBlocks(n int) family {
	return family{shape: ShapeBlock, count: n * n, cells: func(into []Cell, i int) []Cell {
		row, col := i/n, i%n
		below, right := (row+1)%n, (col+1)%n
		return append(into, Cell{row, col}, Cell{row, right}, Cell{below, col}, Cell{below, right})
	}}
}

// ringCells lists a ring in reading order. Ring 0 is the edge of the square.
func ringCells(into []Cell, n, ring int) []Cell {
	last := n - 1 - ring
	for row := ring; row <= last; row++ {
		stride := last - ring
		if row == ring || row == last {
			stride = 1
		}
		for col := ring; col <= last; col += stride {
			into = append(into, Cell{row, col})
		}
	}
	return into
}
