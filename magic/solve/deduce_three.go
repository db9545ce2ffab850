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
	for i := range 4 {
		corner := magic.Cell{Row: i / 2 * 2, Col: i % 2 * 2}
		if d := e.mean(ByCorner, corner, magic.Cell{Row: 1, Col: 2 - corner.Col}, magic.Cell{Row: 2 - corner.Row, Col: 1}); d != nil {
			return d
		}
	}
	return nil
}

// mean takes a square root for products, so it needs to know that the numbers are positive.
func (e *Explainer) mean(kind DeductionKind, cell, a, b magic.Cell) *Deduction {
	x, hasX := e.grid.At(a.Row, a.Col)
	y, hasY := e.grid.At(b.Row, b.Col)
	if !hasX || !hasY || !e.isBlank(cell) || e.rule.Product && !e.pool.allPositive() {
		return nil
	}
	value, ok := x.Add(y).Div(magic.Int(2)), true
	if e.rule.Product {
		value, ok = deduceRoot(x.Mul(y), 2)
	}
	if !ok {
		return nil
	}
	return &Deduction{Kind: kind, Cell: cell, Value: value, Cells: []magic.Cell{a, b}, Terms: []magic.Number{x, y}}
}
