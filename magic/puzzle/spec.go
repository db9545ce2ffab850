package puzzle

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// The orders of puzzles.
const (
	MinOrder        = 3
	MaxOrder        = 8
	MaxProductOrder = 4 // for Products
)

// A Kind is a family of sets of numbers. The seed picks one set from it.
type Kind string

// The kinds of puzzle.
const (
	Normal    Kind = "normal"    // 1 to n²
	Range     Kind = "range"     // other whole numbers in a row, none negative
	Signed    Kind = "signed"    // whole numbers on both sides of 0
	Decimals  Kind = "decimals"  // steps of 0.1, 0.2 or 0.5
	Fractions Kind = "fractions" // steps of one half to one twelfth
	Products  Kind = "products"  // lines share a product
)

// Kinds lists the kinds, in the order of a menu.
func Kinds() []Kind { return []Kind{Normal, Range, Signed, Decimals, Fractions, Products} }

// kindSalts enter every seed, so they never change. A new kind takes the next number.
var kindSalts = map[Kind]int{Normal: 0, Range: 1, Signed: 2, Decimals: 3, Fractions: 4, Products: 5}

// ParseKind reads the name of a kind. Its error is an *Error.
func ParseKind(name string) (Kind, error) {
	if kind := Kind(strings.ToLower(name)); slices.Contains(Kinds(), kind) {
		return kind, nil
	}
	return "", &Error{Code: UnknownKind, Text: name}
}

// A Spec says what puzzle to make.
type Spec struct {
	Order   int
	Kind    Kind // "" means Normal
	Level   Level
	HideSum bool
	// Numbers, if set, replaces the set that Kind would pick: exactly Order²
	// numbers, evenly spaced. Kind then only says whether to write fractions.
	Numbers solve.Numbers
}

// Offered reports whether puzzles exist for spec. Spec.Check says why not.
func Offered(spec Spec) bool { return spec.Check() == nil }

// Check returns an *Error if no puzzle can be made for s.
func (s Spec) Check() error {
	switch {
	case s.Kind != "" && !slices.Contains(Kinds(), s.Kind):
		return &Error{Code: UnknownKind, Text: string(s.Kind)}
	case s.Level > Hard:
		return &Error{Code: UnknownLevel, Text: s.Level.String()}
	case s.Order < MinOrder || s.Order > MaxOrder:
		return &Error{Code: OrderOutOfRange, Got: s.Order, Limit: MaxOrder}
	case s.Kind == Products && s.Order > MaxProductOrder:
		return &Error{Code: ProductOrder, Got: s.Order, Limit: MaxProductOrder}
	case s.Numbers.Kind() == solve.KindUnset:
		return nil
	case s.Kind == Products:
		return &Error{Code: ProductNumbers}
	case s.Numbers.Kind() == solve.KindWhole || s.Numbers.Kind() == solve.KindAny:
		return &Error{Code: NumbersNotASet, Text: s.Numbers.String()}
	case s.Numbers.Len(s.Order) != s.Order*s.Order:
		return &Error{Code: NumbersCount, Got: s.Numbers.Len(s.Order), Limit: s.Order * s.Order}
	}
	return checkSpacing(s.Numbers, s.Order*s.Order)
}

func checkSpacing(numbers solve.Numbers, count int) error {
	step := numbers.At(1).Sub(numbers.At(0))
	for i := 1; i < count; i++ {
		pair := [2]magic.Number{numbers.At(i - 1), numbers.At(i)}
		switch gap := pair[1].Sub(pair[0]); {
		case gap.Sign() == 0:
			return &Error{Code: NumbersRepeated, Pair: pair}
		case !gap.Equal(step):
			return &Error{Code: NumbersUneven, Pair: pair, Step: step}
		}
	}
	return nil
}
