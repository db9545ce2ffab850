package notation

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// A letterTable is the numbers of a grid, with the grid itself for the cells that have letters.
type letterTable struct {
	magic.Table
	letters *algebra.Grid
}

func newLetterTable(g *algebra.Grid) magic.Table {
	numbers, all := g.Numbers()
	if all {
		return numbers
	}
	return letterTable{numbers, g}
}

// formulasOf returns the plain text of each cell that is not written as a number.
func formulasOf(t magic.Table, format Format, opts *WriteOptions) map[magic.Cell]string {
	formulas := map[magic.Cell]string{}
	for at, power := range opts.Powers {
		if min(at.Row, at.Col) < 0 || max(at.Row, at.Col) >= t.Order() {
			continue
		}
		if x, ok := t.At(at.Row, at.Col); ok && power.Is(x) {
			formulas[at] = power.String()
		}
	}
	table, ok := t.(letterTable)
	if !ok {
		return formulas
	}
	// MATLAB needs 2*x; so does a grid whose only letter is o, where 2o would be taken for a slip.
	starred := format == MATLAB || strings.Trim(string(table.letters.Letters()), "Oo") == ""
	others := false
	for order, i := t.Order(), 0; i < order*order; i++ {
		at := magic.Cell{Row: i / order, Col: i % order}
		e, _ := table.letters.At(at.Row, at.Col)
		if _, isNumber := e.Number(); isNumber {
			continue
		}
		formulas[at] = expressionText(e, opts.Style)
		others = others || !isBlank(formulas[at])
	}
	for at, text := range formulas {
		if !others && isBlank(text) { // with no other letter, x would be a blank
			text = "1" + text
		}
		if starred {
			text = withStars(text)
		}
		formulas[at] = text
	}
	return formulas
}

// expressionText is e.Text, but keeps fractions if a decimal would be too long to read back.
func expressionText(e algebra.Expr, style magic.Style) string {
	if slices.ContainsFunc(e.Terms(), func(t algebra.Term) bool { return numberText(t.Coefficient, style) != t.Coefficient.Text(style) }) {
		style = magic.Fractions
	}
	return e.Text(style)
}

func withStars(text string) string {
	var out strings.Builder
	for i := range len(text) {
		if i > 0 && isLetter(text[i]) && isDigit(text[i-1]) {
			out.WriteByte('*')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}
