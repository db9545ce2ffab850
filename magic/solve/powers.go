package solve

import (
	"math/big"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/notation"
)

// basesOf returns whole numbers, in ascending order, of whose powers each of values is a
// product, sign apart. They have no common factor and none is itself a power, so they
// serve as well as primes would, and need no factoring.
func basesOf(values []magic.Number) []*big.Int {
	var bases, waiting []*big.Int
	for _, x := range values {
		r := x.Abs().Rat()
		waiting = append(waiting, r.Num(), r.Denom())
	}
next:
	for len(waiting) > 0 {
		x := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if x.BitLen() <= 1 {
			continue
		}
		for i, base := range bases {
			if common := new(big.Int).GCD(nil, nil, x, base); common.BitLen() > 1 {
				_, restOfX := divideOut(x, common)
				_, restOfBase := divideOut(base, common)
				waiting, bases = append(waiting, common, restOfX, restOfBase), slices.Delete(bases, i, i+1)
				continue next
			}
		}
		bases = append(bases, x)
	}
	for i := range bases {
		bases[i] = smallestRoot(bases[i])
	}
	slices.SortFunc(bases, (*big.Int).Cmp)
	return bases
}

// divideOut divides x, which is not 0, by factor as many times as it can.
func divideOut(x, factor *big.Int) (times int64, rest *big.Int) {
	for rest = x; ; times++ {
		quotient, remainder := new(big.Int).QuoRem(rest, factor, new(big.Int))
		if remainder.Sign() != 0 {
			return times, rest
		}
		rest = quotient
	}
}

// smallestRoot returns the smallest number of which x is a power.
func smallestRoot(x *big.Int) *big.Int {
	for degree := 2; degree < x.BitLen(); {
		if root, exact := deduceWholeRoot(x, degree); exact {
			x = root
		} else {
			degree += 1 + degree%2
		}
	}
	return x
}

// exponentOf returns the exponent of one of basesOf in x.
func exponentOf(base *big.Int, x magic.Number) magic.Number {
	r := x.Rat()
	above, _ := divideOut(r.Num(), base)
	below, _ := divideOut(r.Denom(), base)
	return magic.Int(above - below)
}

// power takes a whole exponent.
func power(base *big.Int, exponent magic.Number) magic.Number {
	x := magic.FromRat(new(big.Rat).SetInt(new(big.Int).Exp(base, exponent.Abs().Rat().Num(), nil)))
	if exponent.Sign() < 0 {
		return magic.Int(1).Div(x)
	}
	return x
}

// commonBase returns the smallest whole number, such as 10 or −2, of which all values are powers, or else 0.
func commonBase(values []magic.Number) magic.Number {
	if slices.ContainsFunc(values, func(x magic.Number) bool { return x.Sign() == 0 }) {
		return magic.Number{}
	}
	first := slices.IndexFunc(values, func(x magic.Number) bool { return !x.Abs().Equal(magic.Int(1)) })
	if first < 0 {
		return magic.Number{}
	}
	r := values[first].Abs().Rat()
	size := magic.FromRat(r.SetInt(smallestRoot(new(big.Int).Mul(r.Num(), r.Denom()))))
	for _, base := range []magic.Number{size, size.Neg()} {
		if isBaseOf(base, values) {
			return base
		}
	}
	return magic.Number{}
}

// keepBase makes deductions use the base in which the clues were written, such as 4, and not the smallest, 2.
func (e *Explainer) keepBase(base magic.Number) {
	if e.base.Sign() != 0 && isBaseOf(base, givenNumbers(e.grid, e.rule.Sum)) {
		e.base = base
	}
}

func isBaseOf(base magic.Number, values []magic.Number) bool {
	return !slices.ContainsFunc(values, func(x magic.Number) bool { _, ok := notation.PowerOf(base, x); return !ok })
}
