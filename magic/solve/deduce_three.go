package solve

import "magicsquare/magic"

// These deductions hold for 3×3 squares only. The four lines through the centre cover
// each cell once and the centre three times more, so 4 × sum = 3 × sum + 3 × centre.

var centreOfThree = magic.Cell{Row: 1, Col: 1}

func (e *Explainer) centre() *Deduction {
	if e.order != 3 || !e.isBlank(centreOfThree) {
		return nil
	}
	value, ok := e.sum.Div(magic.Int(3)), true
	if e.rule.Product {
		value, ok = deduceRoot(e.sum, 3)
	}
	if !ok {
		return nil
	}
	return &Deduction{Kind: ByCentre, Cell: centreOfThree, Value: value}
}

func (e *Explainer) sumOfCentre() *Deduction {
	if e.order != 3 || e.isBlank(centreOfThree) {
		return nil
	}
	x, _ := e.grid.At(1, 1)
	return &Deduction{
		Kind: BySumOfCentre, Value: e.combine(e.combine(x, x), x),
		Cells: []magic.Cell{centreOfThree}, Terms: []magic.Number{x},
	}
}

func (e *Explainer) opposites() *Deduction {
	if e.order != 3 {
		return nil
	}
	for i := range 4 {
		end := magic.Cell{Row: i / 3, Col: i % 3}
		if d := e.mean(ByOpposites, centreOfThree, end, magic.Cell{Row: 2 - end.Row, Col: 2 - end.Col}); d != nil {
			return d
		}
	}
	return nil
}

func (e *Explainer) corner() *Deduction {
	if e.order != 3 {
		return nil
	}
	for corner, sides := range cornersOfThree {
		if d := e.mean(ByCorner, corner, sides[0], sides[1]); d != nil {
			return d
		}
	}
	return nil
}

// cornersOfThree yields each corner, and the two side cells that do not touch it.
func cornersOfThree(yield func(magic.Cell, [2]magic.Cell) bool) {
	for i := range 4 {
		corner := magic.Cell{Row: i / 2 * 2, Col: i % 2 * 2}
		if !yield(corner, [2]magic.Cell{{Row: 1, Col: 2 - corner.Col}, {Row: 2 - corner.Row, Col: 1}}) {
			return
		}
	}
}

// wrongCorner finds a corner of a square of sums that is filled, but not with the mean of its side cells.
func wrongCorner(grid *magic.Grid) *Deduction {
	if grid.Order() != 3 {
		return nil
	}
	for corner, sides := range cornersOfThree {
		held, filled := grid.At(corner.Row, corner.Col)
		x, hasX := grid.At(sides[0].Row, sides[0].Col)
		y, hasY := grid.At(sides[1].Row, sides[1].Col)
		if mean := x.Add(y).Div(magic.Int(2)); filled && hasX && hasY && !held.Equal(mean) {
			return &Deduction{Kind: ByCorner, Clash: ClashFilled, Cell: corner, Value: mean, Cells: sides[:], Terms: []magic.Number{x, y}}
		}
	}
	return nil
}

// signOf says which square root goes in a cell, or returns 0 if that is not known. With
// any numbers both may do: it takes that of the solution followed, or else of the plainest.
func (e *Explainer) signOf(cell magic.Cell) int {
	switch {
	case e.pool.allPositive():
		return 1
	case e.rule.Numbers.isSet():
		return 0
	case e.solution != nil:
		x, _ := e.solution.At(cell.Row, cell.Col)
		return x.Sign()
	}
	ways, _ := solveSigns(e.grid, e.rule.Sum)
	return 1 - 2*int(ways.first.Bit(1+cell.Row*e.order+cell.Col))
}

func (e *Explainer) mean(kind DeductionKind, cell, a, b magic.Cell) *Deduction {
	x, hasX := e.grid.At(a.Row, a.Col)
	y, hasY := e.grid.At(b.Row, b.Col)
	if !hasX || !hasY || !e.isBlank(cell) {
		return nil
	}
	value, ok := x.Add(y).Div(magic.Int(2)), true
	if e.rule.Product {
		value, ok = deduceRoot(x.Mul(y), 2)
		value = value.Mul(magic.Int(int64(e.signOf(cell))))
		ok = ok && value.Sign() != 0 && x.Sign() == y.Sign()
	}
	if !ok {
		return nil
	}
	return &Deduction{Kind: kind, Cell: cell, Value: value, Cells: []magic.Cell{a, b}, Terms: []magic.Number{x, y}}
}
