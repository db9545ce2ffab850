package check

import (
	"slices"

	"magicsquare/app/internal/text/typed"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

// asPower writes x in the base of some powers, if it can be.
func asPower(x magic.Number, powers notation.Powers) Entry {
	e := Entry{Source: Own, Value: x}
	if power, ok := typed.AsPower(x, powers); ok {
		e.Power = &power
	}
	return e
}

// oddLines returns the commonest total, and the lines that have another.
func oddLines(order int, total func(magic.Line) board.Total) (magic.Number, []magic.Line) {
	target, _ := commonest(order, total)
	return target, slices.DeleteFunc(magic.Lines(order), func(line magic.Line) bool { return total(line).Value.Equal(target) })
}

// judgeNearProduct takes a full grid for a square of products with a slip, if half its lines
// or more have one product, and fewer have one sum. It reports whether it does.
func (q Question) judgeNearProduct(f *Findings, r *magic.Report) bool {
	sheet, n, style := q.Sheet, q.Sheet.Order(), q.Sheet.Style()
	if !f.Checked || n < 3 || n > maxProductOrder || q.Sum != "" || r.Mend != nil && !q.Product {
		return false
	}
	product, odd := oddLines(n, sheet.product)
	if _, oddSums := oddLines(n, sheet.sum); product.Sign() == 0 || len(odd) == 0 || len(odd) > n+1 || len(odd) >= len(oddSums) {
		return false
	}
	powers := sheet.Powers()
	f.NearProduct, f.Verdict = true, []string{q.Lang.Say("check.product.no"),
		q.Lang.Say("check.product.most", "count", 2*n+2-len(odd), "lines", 2*n+2, "product", words.Excerpt(asPower(product, powers).In(q.Lang, style)))}
	if len(odd) < 2 || odd[0].Kind != magic.Row || odd[1].Kind != magic.Column {
		return true
	}
	cell := magic.Cell{Row: odd[0].Index, Col: odd[1].Index}
	rest := sheet.With(cell, Entry{Source: Own, Value: magic.Int(1)}).product(odd[0]).Value
	if rest.Sign() == 0 {
		return true
	}
	e := asPower(product.Div(rest), powers)
	if _, odd = oddLines(n, sheet.With(cell, e).product); len(odd) == 0 && sheet.lettered == 0 {
		f.Mend = &Mend{Cell: cell, Value: e.plain(magic.Fractions)}
		f.Verdict = append(f.Verdict, q.Lang.Say("check.product.mend", "value", words.Excerpt(e.In(q.Lang, style)), "cell", q.Lang.Cell(cell)))
	}
	return true
}
