package words

import (
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

func TestExprIsWrittenAsInABook(t *testing.T) {
	e := algebra.Letter('x').Scale(magic.Fraction(-1, 2)).Sub(algebra.Const(magic.Int(4)))
	if got := Lang("fr").Expr(e, magic.Decimals); got != "−0,5x − 4" {
		t.Errorf("got %q", got)
	}
	if got := Lang("en").Expr(e.Add(algebra.Letter('y')), magic.Fractions); got != "y − x/2 − 4" {
		t.Errorf("got %q", got)
	}
}
