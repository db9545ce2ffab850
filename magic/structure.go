package magic

// Structure returns a short tour of the finished square, for a method without a
// lesson: Explain, Outline and Mark steps, each to be shown alone over the square
// that New returns. It is empty if the method has a lesson or does not fit the
// order, and past MaxLessonOrder.
func (m Method) Structure(order int) []Step {
	if m.HasLesson() || m.Fits(order) != nil || order > MaxLessonOrder {
		return nil
	}
	steps := m.construction().tour(order)
	for i := range steps {
		steps[i].Phase = "structure"
	}
	return steps
}

func tourRemark(rule string) Step { return Step{Rule: rule, Action: Explain} }

func tourMark(rule string, areas ...Area) Step { return Step{Rule: rule, Action: Mark, Areas: areas} }

func tourOutline(rule string, areas ...Area) Step {
	return Step{Rule: rule, Action: Outline, Areas: areas}
}

func (c Cell) area() Area { return Area{c.Row, c.Col, 1, 1} }

// areas returns the line's cells, one area each.
func (l Line) areas(order int) []Area {
	areas := make([]Area, order)
	for i := range areas {
		areas[i] = l.Cell(order, i).area()
	}
	return areas
}

// tiles cuts an area into square blocks, in reading order.
func tiles(a Area, side int) []Area {
	var blocks []Area
	for row := a.Row; row < a.Row+a.Rows; row += side {
		for col := a.Col; col < a.Col+a.Cols; col += side {
			blocks = append(blocks, Area{row, col, side, side})
		}
	}
	return blocks
}

// cellsHolding finds the cells to which a formula gives the numbers from 1 to last.
func cellsHolding(order int, value func(n, row, col int64) int64, last int) []Area {
	areas := make([]Area, last)
	for row := range order {
		for col := range order {
			if v := value(int64(order), int64(row), int64(col)); v <= int64(last) {
				areas[v-1] = Cell{row, col}.area()
			}
		}
	}
	return areas
}
