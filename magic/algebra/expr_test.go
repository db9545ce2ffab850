package algebra

import (
	"testing"

	"magicsquare/magic"
)

func whole(v int64) Expr { return Const(magic.Int(v)) }

func times(num, den int64, letter rune) Expr { return Letter(letter).Scale(magic.Fraction(num, den)) }

func TestText(t *testing.T) {
	for _, c := range []struct {
		e                   Expr
		fractions, decimals string
	}{
		{Expr{}, "0", "0"},
		{Letter('x').Sub(Letter('x')), "0", "0"},
		{whole(1).Add(times(-1, 2, 'b')).Add(times(3, 1, 'a')), "3a-b/2+1", "3a-0.5b+1"},
		{whole(3).Sub(times(3, 1, 'x')), "3-3x", "3-3x"},
		{times(-2, 3, 'x').Sub(whole(1)), "-2x/3-1", "-2x/3-1"},
		{Letter('c').Sub(Letter('b')).Sub(Letter('a')), "c-a-b", "c-a-b"},
		{times(1, 2, 'e').Add(whole(3)), "e/2+3", "0.5*e+3"},
		{times(11, 1, 'e'), "11e", "11e"},
	} {
		if f, d := c.e.Text(magic.Fractions), c.e.Text(magic.Decimals); f != c.fractions || d != c.decimals {
			t.Errorf("got %s and %s, want %s and %s", f, d, c.fractions, c.decimals)
		}
	}
}

func TestSubstituteReplacesAllAtOnce(t *testing.T) {
	e := times(2, 1, 'a').Add(Letter('b')).Add(Letter('c'))
	if got := e.Substitute(Values{'a': Letter('b'), 'b': whole(5)}).String(); got != "2b+c+5" {
		t.Errorf("got %s", got)
	}
}
