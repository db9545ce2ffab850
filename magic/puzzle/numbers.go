package puzzle

import (
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// pickNumbers chooses the evenly spaced numbers of a puzzle of sums, small enough for mental arithmetic.
func pickNumbers(spec Spec, d *dice) solve.Numbers {
	if spec.Numbers.Kind() != solve.KindUnset {
		return spec.Numbers
	}
	count, small := spec.Order*spec.Order, spec.Order <= 4
	switch spec.Kind {
	case Range:
		return spaced(d.pick(0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20), 1, 1, count)
	case Signed:
		negatives, step := int64(count/3+d.below(count/3+1)), int64(1)
		if small {
			step = d.pick(1, 1, 1, 2)
		}
		return spaced(-negatives*step, step, 1, count)
	case Decimals:
		tenths := d.pick(1, 1, 2, 5)
		return spaced(tenths*d.pick(1, 2, 3, 4, 5), tenths, 10, count)
	case Fractions:
		if small {
			return spaced(d.pick(1, 1, 2, 3), 1, d.pick(4, 6, 8, 10, 12), count)
		}
		return spaced(d.pick(1, 1, 2, 3), 1, d.pick(2, 3, 4), count)
	}
	return solve.Normal()
}

// spaced returns count numbers from first/den, step/den apart.
func spaced(first, step, den int64, count int) solve.Numbers {
	values := make([]magic.Number, count)
	for i := range values {
		values[i] = magic.Fraction(first+int64(i)*step, den)
	}
	if step == den {
		numbers, _ := solve.Range(values[0], values[count-1]) // whole steps, few of them
		return numbers
	}
	return solve.List(values...)
}

// styleOf writes fractions throughout rather than mix 0.5 with 1/3.
func styleOf(kind Kind, numbers solve.Numbers) magic.Style {
	if kind == Fractions || strings.Contains(numbers.At(0).String()+numbers.At(1).String(), "/") {
		return magic.Fractions
	}
	return magic.Decimals
}
