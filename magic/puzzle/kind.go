package puzzle

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// A Kind is a family of sets of numbers. The seed picks one set from it.
type Kind string

// The kinds of puzzle.
const (
	Normal    Kind = "normal"    // 1 to n²
	Twenty    Kind = "twenty"    // whole numbers up to 20
	Range     Kind = "range"     // other whole numbers in a row, none negative
	Tens      Kind = "tens"      // multiples of 10
	Hundreds  Kind = "hundreds"  // multiples of 100
	Thousands Kind = "thousands" // multiples of 1,000
	Signed    Kind = "signed"    // whole numbers on both sides of 0
	Decimals  Kind = "decimals"  // steps of 0.1, 0.2 or 0.5
	Fractions Kind = "fractions" // steps of one half to one twelfth
	Products  Kind = "products"  // lines share a product
	Powers    Kind = "powers"    // powers of one number, whose lines share a product
)

type kindRow struct {
	kind     Kind
	salt     int // enters every seed, so it never changes: a new kind takes the next number
	maxOrder int
}

var kindRows = []kindRow{
	{Normal, 0, MaxOrder},
	{Twenty, 6, 4},
	{Range, 1, MaxOrder},
	{Tens, 7, MaxOrder},
	{Hundreds, 8, MaxOrder},
	{Thousands, 9, MaxOrder},
	{Signed, 2, MaxOrder},
	{Decimals, 3, MaxOrder},
	{Fractions, 4, MaxOrder},
	{Products, 5, maxProductOrder},
	{Powers, 10, maxProductOrder},
}

// row takes a kind that it does not know for Normal.
func (k Kind) row() kindRow { return kindRows[max(slices.Index(Kinds(), k), 0)] }

// Kinds lists every kind, in the order of a menu. Spec.Choices says which suit a task.
func Kinds() []Kind {
	kinds := make([]Kind, len(kindRows))
	for i, row := range kindRows {
		kinds[i] = row.kind
	}
	return kinds
}

// ParseKind reads the name of a kind. Its error is an *Error.
func ParseKind(name string) (Kind, error) {
	if kind := Kind(strings.ToLower(name)); slices.Contains(Kinds(), kind) {
		return kind, nil
	}
	return "", &Error{Code: UnknownKind, Text: name}
}

// Multiplied reports whether the lines share a product in place of a sum.
func (k Kind) Multiplied() bool { return k == Products || k == Powers }

// pickRun chooses count evenly spaced numbers, small enough for mental arithmetic. For Powers they are the exponents.
func pickRun(spec Spec, count int, d *dice) solve.Numbers {
	small := spec.Order <= 4
	switch spec.Kind {
	case Twenty:
		return spaced(int64(1+d.below(21-count)), 1, 1, count)
	case Range:
		return spaced(d.pick(0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20), 1, 1, count)
	case Tens, Hundreds, Thousands:
		unit := map[Kind]int64{Tens: 10, Hundreds: 100, Thousands: 1000}[spec.Kind]
		return spaced(unit*d.pick(1, 1, 2, 3, 4, 5), unit, 1, count)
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
	case Powers:
		if spec.Level == Easy {
			return spaced(int64(d.below(6)), 1, 1, count)
		}
		return spaced(int64(-1-d.below(count/2+2)), 1, 1, count)
	}
	return solve.Normal()
}

// spaced returns count numbers from first/den, step/den apart.
func spaced(first, step, den int64, count int) solve.Numbers {
	return run(magic.Fraction(first, den), magic.Fraction(step, den), count)
}

func run(first, step magic.Number, count int) solve.Numbers {
	values := make([]magic.Number, count)
	for i := range values {
		values[i] = first.Add(step.Mul(magic.Int(int64(i))))
	}
	if step.Equal(magic.Int(1)) {
		numbers, _ := solve.Range(values[0], values[count-1]) // whole steps, few of them
		return numbers
	}
	return solve.List(values...)
}

// spread respaces the ranks of a 3×3 as three runs of three, such as 0 1 2, 4 5 6, 8 9 10,
// which keeps it magic. It returns the largest, which is at most 18.
func spread(ranks []int, d *dice) (last int) {
	gaps := [][2]int{{1, 3}, {1, 4}, {1, 5}, {1, 6}, {1, 7}, {2, 3}, {2, 5}, {2, 7}, {3, 4}, {3, 5}, {4, 5}}
	gap := gaps[d.below(len(gaps))]
	for i, rank := range ranks {
		ranks[i] = rank%3*gap[0] + rank/3*gap[1]
	}
	return 2 * (gap[0] + gap[1])
}
