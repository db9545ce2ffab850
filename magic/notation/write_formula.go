package notation

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// formulasOf returns the plain text of each cell that is not written as a number.
func formulasOf(t magic.Table, format Format, style magic.Style) map[magic.Cell]string {
	formulas := map[magic.Cell]string{}
	w, ok := t.(*Written)
	if !ok {
		return formulas
	}
	var lettered []magic.Cell
	letters, onlyBareX := "", true
	for at, e := range w.formulas {
		e.Style = style
		switch text := e.Text(); {
		case e.HasLetters():
			formulas[at], lettered, letters, onlyBareX = text, append(lettered, at), letters+text, onlyBareX && isBlank(text)
		case format == JSON || format == MATLAB && e.IsCalculation(): // a program wants the value
		case e.IsCalculation() && !strings.ContainsAny(text, "+*÷∶√"):
			formulas[at] = "(" + text + ")" // 5-7 alone would be taken for a date
		default:
			formulas[at] = text
		}
	}
	// MATLAB needs 2*x; so does a grid whose only letter is o, where 2o would be taken for a slip.
	starred := format == MATLAB || !hasLetter(strings.NewReplacer("o", "", "O", "").Replace(letters))
	for _, at := range lettered {
		if onlyBareX { // with no other letter, x would be a blank
			formulas[at] = "1" + formulas[at]
		}
		if starred {
			formulas[at] = withStars(formulas[at])
		}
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
