package words

import (
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// Expr writes e as a book does: "2x − 4", with the language's decimal mark.
func (l Lang) Expr(e algebra.Expr, style magic.Style) string { return l.termsInARow(e.Terms(), style) }

// termsInARow writes terms one after the other, without collecting them.
func (l Lang) termsInARow(terms []algebra.Term, style magic.Style) string {
	var out strings.Builder
	for i, t := range terms {
		switch negative := t.Coefficient.Sign() < 0; {
		case negative && i == 0:
			out.WriteString("−")
		case negative:
			out.WriteString(" − ")
		case i > 0:
			out.WriteString(" + ")
		}
		t.Coefficient = t.Coefficient.Abs()
		out.WriteString(strings.Replace(t.Text(style), ".", l.Say("language.decimal"), 1))
	}
	return out.String()
}
