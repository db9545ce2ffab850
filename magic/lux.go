package magic

// Conway's LUX method, for singly even orders: a Siamese square whose every cell
// is a 2×2 block of four consecutive numbers, written in the shape of a letter.
//
//	L 4 1    U 1 4    X 1 4
//	  2 3      2 3      3 2

const (
	letterL = iota
	letterU
	letterX
)

// luxStrokes lists the cells of a block in the order in which each letter visits them.
var luxStrokes = [3][4]Cell{
	letterL: {{0, 1}, {1, 0}, {1, 1}, {0, 0}},
	letterU: {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
	letterX: {{0, 0}, {1, 1}, {1, 0}, {0, 1}},
}

func luxLesson(l *lesson) {
	n := l.order
	m, k := n/2, (n-2)/4
	labels := [...]string{"L", "U", "X"}
	letters := make([]int, m*m) // by block, in reading order
	markBlocks := func(rule string, letter int, blocks Area) {
		for block := range l.cells(blocks) {
			letters[block.Row*m+block.Col] = letter
		}
		l.mark(rule, labels[letter], letter, tiles(Area{2 * blocks.Row, 2 * blocks.Col, 2 * blocks.Rows, 2 * blocks.Cols}, 2)...)
	}

	// Letter the blocks: k + 1 rows of L, one of U, the rest X. Then the middle U trades with the L above it.
	l.phase = "letters"
	l.outline("lux-blocks", "", 0, tiles(l.whole(), 2)...)
	markBlocks("lux-mark-l", letterL, Area{0, 0, k + 1, m})
	markBlocks("lux-mark-u", letterU, Area{k + 1, 0, 1, m})
	if k > 1 {
		markBlocks("lux-mark-x", letterX, Area{k + 2, 0, k - 1, m})
	}
	markBlocks("lux-centre-u", letterU, Area{k, k, 1, 1})
	markBlocks("lux-centre-l", letterL, Area{k + 1, k, 1, 1})

	// Visit the blocks by the Siamese method, on a plan of half the order, and write four numbers in each.
	l.phase = "fill"
	plan := &lesson{order: m, paper: map[Cell]int64{}, yield: func(Step) bool { return !l.stopped }}
	var previous *Cell
	siameseWalk(plan, plan.whole(), 1, func(visit Step) {
		letter := letters[visit.Cell.Row*m+visit.Cell.Col]
		block := []Area{{2 * visit.Cell.Row, 2 * visit.Cell.Col, 2, 2}}
		for i, stroke := range luxStrokes[letter] {
			// within finds the stroke's cell in a block, going no more than one cell past the edge.
			within := func(block *Cell) *Cell {
				if block == nil {
					return nil
				}
				return &Cell{max(2*block.Row+stroke.Row, -1), min(2*block.Col+stroke.Col, n)}
			}
			step := Step{
				Rule: [...]string{"lux-l", "lux-u", "lux-x"}[letter], Label: labels[letter], Group: letter, Areas: block,
				Cell: *within(&visit.Cell), Value: 4*(visit.Value-1) + int64(i) + 1, From: previous,
			}
			if i == 0 {
				step.Rule, step.Ghost, step.Blocked = "lux-"+visit.Rule, within(visit.Ghost), within(visit.Blocked)
			}
			l.write(step)
			previous = within(&visit.Cell)
		}
		plan.write(visit)
	})
}

func luxValue(n, row, col int64) int64 {
	k, blockRow, blockCol := (n-2)/4, row/2, col/2
	uRow := k + 1
	if blockCol == k {
		uRow = k
	}
	block := [2][2]int64{{4, 1}, {2, 3}}
	if blockRow == uRow {
		block = [2][2]int64{{1, 4}, {2, 3}}
	} else if blockRow > k+1 {
		block = [2][2]int64{{1, 4}, {3, 2}}
	}
	return 4*(siameseValue(n/2, blockRow, blockCol)-1) + block[row%2][col%2]
}

func luxFill(dst []int64, n, row, col int64) {
	m, k, blockRow := n/2, (n-2)/4, row/2
	// Pieces end where a digit of the Siamese square wraps, and around the middle column of blocks.
	fillPieces(dst, n, row, col, luxValue, 2,
		2*mod(k-blockRow, m), 2*((m-blockRow)/2), 2*((n-blockRow)/2), 2*k, 2*k+2)
}
