package algebra

import (
	"strings"

	"magicsquare/magic"
)

// String returns e in the Fractions style.
func (e Expr) String() string { return e.Text(magic.Fractions) }

// Text returns e exactly and without spaces: "3a-b/2+1", or "3a-0.5b+1" in the
// Decimals style. It writes "2*e+1", since "2e+1" is a number.
func (e Expr) Text(style magic.Style) string {
	var out strings.Builder
	terms := e.Terms()
	for i, t := range terms {
		if i > 0 && t.Coefficient.Sign() > 0 {
			out.WriteByte('+')
		}
		text := t.Text(style)
		if (t.Letter == 'e' || t.Letter == 'E') && i < len(terms)-1 && !t.Coefficient.Abs().Equal(magic.Int(1)) && !strings.Contains(text, "/") {
			text = text[:len(text)-1] + "*" + string(t.Letter)
		}
		out.WriteString(text)
	}
	return out.String()
}

// Text returns t exactly: "-x", "2x/3" or "0.5y".
func (t Term) Text(style magic.Style) string {
	text := t.Coefficient.Text(style)
	if t.Letter == 0 {
		return text
	}
	above, below, isFraction := strings.Cut(text, "/")
	if above == "1" || above == "-1" {
		above = strings.TrimSuffix(above, "1")
	}
	if isFraction {
		return above + string(t.Letter) + "/" + below
	}
	return above + string(t.Letter)
}
