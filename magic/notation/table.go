package notation

import "magicsquare/magic"

// wordFiller returns a fast way to read t if it holds just 1 to n², and otherwise nil.
func wordFiller(t magic.Table) func(values []int64, row, col int) {
	if square, ok := t.(*magic.Square); ok {
		return square.Fill
	}
	return nil
}

// widest returns the length of the longest cell.
func widest(t magic.Table, style magic.Style) int {
	if _, ok := t.(*magic.Square); ok {
		order := magic.Int(int64(t.Order()))
		return len(order.Mul(order).String())
	}
	width := 1
	var least, most int64
	for row := range t.Order() {
		for col := range t.Order() {
			x, _ := t.At(row, col)
			if v, ok := x.Int64(); ok {
				least, most = min(least, v), max(most, v)
			} else {
				width = max(width, len(numberText(x, style)))
			}
		}
	}
	return max(width, len(magic.Int(least).String()), len(magic.Int(most).String()))
}
