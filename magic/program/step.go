package program

import "magicsquare/magic"

// A Variable is a name in the program, and what it holds.
type Variable struct {
	Name  string
	Value int64
}

// At returns the index of the line that carries out a step of the method's lesson, and
// the variables that matter as they are just after it has run. The index is -1 for any other step.
// Rows and columns count from 0; while a quadrant is filled, they count from its top and left.
func (p *Program) At(order int, step magic.Step) (line int, variables []Variable) {
	line, ok := p.lineOf[step.Rule+"."+step.Label]
	if !ok {
		if line, ok = p.lineOf[step.Rule]; !ok {
			return -1, nil
		}
	}
	n, row, col := int64(order), int64(step.Cell.Row), int64(step.Cell.Col)
	m, k := n/2, (n-2)/4
	switch step.Rule {
	case "constant", "sum-rows", "sum-columns", "sum-diagonals":
		sum, _ := magic.Constant(order).Int64()
		return line, []Variable{{"n", n}, {"magic_sum", sum}}
	case "mark-corner", "mark-centre":
		return line, []Variable{{"n", n}, {"side", n / 4}, {"far", n - n/4}}
	case "count-up", "count-down":
		return line, []Variable{{"count", step.Value}, {"row", row}, {"col", col}}
	case "quadrant":
		return line, []Variable{{"n", n}, {"m", m}}
	case "mark-above", "mark-middle", "mark-below", "mark-twin":
		return line, []Variable{{"m", m}, {"k", k}}
	case "sums-before-last-swap", "mark-last-columns":
		return line, []Variable{{"n", n}, {"k", k}, {"last", k - 1}}
	case "swap-left", "swap-right":
		return line, []Variable{{"m", m}, {"row", row}, {"col", col}}
	}
	// What is left is the Siamese walk.
	if step.Areas == nil {
		return line, []Variable{{"n", n}, {"number", step.Value}, {"row", row}, {"col", col}}
	}
	top, left := int64(step.Areas[0].Row), int64(step.Areas[0].Col)
	return line, []Variable{{"m", m}, {"top", top}, {"left", left}, {"number", step.Value}, {"row", row - top}, {"col", col - left}}
}
