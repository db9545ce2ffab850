package puzzle

import "magicsquare/magic"

// This package often numbers the cells in reading order.

func cellAt(index, order int) magic.Cell { return magic.Cell{Row: index / order, Col: index % order} }

func indexesOf(line magic.Line, order int) []int {
	indexes := make([]int, order)
	for i := range indexes {
		cell := line.Cell(order, i)
		indexes[i] = cell.Row*order + cell.Col
	}
	return indexes
}

// cellsOf lists a grid's numbers in reading order, without its blanks.
func cellsOf(grid *magic.Grid) (cells []magic.Number) {
	for i := range grid.Order() * grid.Order() {
		if x, ok := grid.At(i/grid.Order(), i%grid.Order()); ok {
			cells = append(cells, x)
		}
	}
	return cells
}

func gridOf(cells []magic.Number, order int) *magic.Grid {
	grid := magic.NewGrid(order)
	for i, x := range cells {
		grid.Set(i/order, i%order, x)
	}
	return grid
}

// mapped returns a grid with the same blanks, and f of each number.
func mapped(grid *magic.Grid, f func(magic.Number) magic.Number) *magic.Grid {
	result, order := magic.NewGrid(grid.Order()), grid.Order()
	for i := range order * order {
		if x, ok := grid.At(i/order, i%order); ok {
			result.Set(i/order, i%order, f(x))
		}
	}
	return result
}

func swap(grid *magic.Grid, a, b magic.Cell) {
	x, _ := grid.At(a.Row, a.Col)
	y, _ := grid.At(b.Row, b.Col)
	grid.Set(a.Row, a.Col, y)
	grid.Set(b.Row, b.Col, x)
}

func lineSum(grid *magic.Grid, line magic.Line) magic.Number {
	sum, _ := line.Sum(grid)
	return sum
}

// linesMissing lists the lines of a full grid that do not add up to sum.
func linesMissing(grid *magic.Grid, sum magic.Number) (lines []magic.Line) {
	for _, line := range magic.Lines(grid.Order()) {
		if !lineSum(grid, line).Equal(sum) {
			lines = append(lines, line)
		}
	}
	return lines
}
