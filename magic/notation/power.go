package notation

import (
	"math/big"
	"strconv"
	"strings"

	"magicsquare/magic"
)

// A Power is a number as it was written: Base^Exponent, or its opposite if Negated, as in −2⁴.
type Power struct {
	Base     magic.Number
	Exponent int
	Negated  bool
	Style    magic.Style // of the base
}

// Powers tells which cells of a grid were written as powers.
type Powers map[magic.Cell]Power

// String returns text that is read back as p: "10^-3", "(-2)^3", "-(1/2)^4".
func (p Power) String() string {
	text := numberText(p.Base, p.Style)
	if strings.ContainsAny(text, "-/") {
		text = "(" + text + ")"
	}
	if p.Negated {
		text = "-" + text
	}
	return text + "^" + strconv.Itoa(p.Exponent)
}

// Is reports whether p comes to x, so that a cell which holds x may be shown as p.
func (p Power) Is(x magic.Number) bool {
	value, fault := p.value()
	return fault == "" && value.Equal(x)
}

// tooLong is the least number of more than MaxDigits digits.
var tooLong = new(big.Int).Exp(big.NewInt(10), big.NewInt(MaxDigits), nil)

func (p Power) value() (magic.Number, Problem) {
	base, times := p.Base.Rat(), big.NewInt(int64(p.Exponent))
	above, below := base.Num(), base.Denom()
	if times.Sign() < 0 {
		above, below = below, above
	}
	switch bits := max(above.BitLen(), below.BitLen()); {
	case below.Sign() == 0:
		return magic.Number{}, ZeroDenominator
	case above.Sign() == 0 && p.Exponent == 0:
		return magic.Number{}, BadExponent
	case bits > 1 && times.CmpAbs(big.NewInt(int64(tooLong.BitLen()/(bits-1)))) > 0: // known before it is computed
		return magic.Number{}, TooManyDigits
	}
	times.Abs(times)
	x := magic.FromRat(new(big.Rat).SetFrac(new(big.Int).Exp(above, times, nil), new(big.Int).Exp(below, times, nil)))
	if p.Negated {
		x = x.Neg()
	}
	return x, sizeProblem(x)
}

func sizeProblem(x magic.Number) Problem {
	if _, _, small := x.Parts(); small {
		return ""
	}
	if r := x.Rat(); r.Num().CmpAbs(tooLong) >= 0 || r.Denom().Cmp(tooLong) >= 0 {
		return TooManyDigits
	}
	return ""
}
