package magic

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// A Number is an exact rational number; the zero value is 0. It uses machine
// words until they would overflow, and returns to them when it can.
// Numbers are immutable. Compare them with Equal or Cmp, not ==.
type Number struct {
	num     int64
	denLess int64    // the denominator minus 1, so that the zero value is 0/1
	large   *big.Rat // set only when the words cannot hold the value
}

// Int returns the whole number v.
func Int(v int64) Number {
	if v == math.MinInt64 { // kept out of the words so that negating is always safe
		return Number{large: new(big.Rat).SetInt64(v)}
	}
	return Number{num: v}
}

// Fraction returns num/den in lowest terms. It panics if den is 0.
func Fraction(num, den int64) Number {
	if den == 0 {
		panic("magic: division by zero")
	}
	if num == math.MinInt64 || den == math.MinInt64 {
		return adopt(big.NewRat(num, den))
	}
	if den < 0 {
		num, den = -num, -den
	}
	g := gcd(num, den)
	return Number{num: num / g, denLess: den/g - 1}
}

// FromRat returns the value of r, which the caller may go on changing.
func FromRat(r *big.Rat) Number { return adopt(new(big.Rat).Set(r)) }

// adopt takes ownership of r.
func adopt(r *big.Rat) Number {
	if num, den := r.Num(), r.Denom(); num.IsInt64() && den.IsInt64() && num.Int64() != math.MinInt64 {
		return Number{num: num.Int64(), denLess: den.Int64() - 1}
	}
	return Number{large: r}
}

// Rat returns x as a new big.Rat.
func (x Number) Rat() *big.Rat {
	if x.large != nil {
		return new(big.Rat).Set(x.large)
	}
	return big.NewRat(x.num, x.denLess+1)
}

// rat is Rat without the copy; the result must not be changed.
func (x Number) rat() *big.Rat {
	if x.large != nil {
		return x.large
	}
	return x.Rat()
}

// Int64 returns x, and whether it is whole and of magnitude below 2^63.
func (x Number) Int64() (int64, bool) {
	if x.large != nil || x.denLess != 0 {
		return 0, false
	}
	return x.num, true
}

// Parts returns x in lowest terms, and whether both parts are of magnitude below 2^63.
func (x Number) Parts() (num, den int64, ok bool) {
	return x.num, x.denLess + 1, x.large == nil
}

// IsInt reports whether x is whole.
func (x Number) IsInt() bool {
	if x.large != nil {
		return x.large.IsInt()
	}
	return x.denLess == 0
}

// Sign returns -1, 0 or 1.
func (x Number) Sign() int {
	if x.large != nil {
		return x.large.Sign()
	}
	return cmp.Compare(x.num, 0)
}

// Neg returns -x.
func (x Number) Neg() Number {
	if x.large != nil {
		return Number{large: new(big.Rat).Neg(x.large)}
	}
	return Number{num: -x.num, denLess: x.denLess}
}

// Abs returns the magnitude of x.
func (x Number) Abs() Number {
	if x.Sign() < 0 {
		return x.Neg()
	}
	return x
}

// Add returns x + y.
func (x Number) Add(y Number) Number {
	if x.large == nil && y.large == nil {
		if x.denLess|y.denLess == 0 {
			if sum, ok := addWords(x.num, y.num); ok {
				return Number{num: sum}
			}
		} else if sum, ok := addFractions(x, y); ok {
			return sum
		}
	}
	return adopt(new(big.Rat).Add(x.rat(), y.rat()))
}

func addFractions(x, y Number) (Number, bool) {
	xDen, yDen := x.denLess+1, y.denLess+1
	g := gcd(xDen, yDen)
	left, ok1 := mulWords(x.num, yDen/g)
	right, ok2 := mulWords(y.num, xDen/g)
	den, ok3 := mulWords(xDen, yDen/g)
	num, ok4 := addWords(left, right)
	if !ok1 || !ok2 || !ok3 || !ok4 {
		return Number{}, false
	}
	return Fraction(num, den), true
}

// Sub returns x - y.
func (x Number) Sub(y Number) Number { return x.Add(y.Neg()) }

// Mul returns x × y.
func (x Number) Mul(y Number) Number {
	if x.large == nil && y.large == nil {
		num, ok1 := mulWords(x.num, y.num)
		if ok1 && x.denLess|y.denLess == 0 {
			return Number{num: num}
		}
		if den, ok2 := mulWords(x.denLess+1, y.denLess+1); ok1 && ok2 {
			return Fraction(num, den)
		}
	}
	return adopt(new(big.Rat).Mul(x.rat(), y.rat()))
}

// Div returns x ÷ y. It panics if y is 0.
func (x Number) Div(y Number) Number {
	if y.large != nil {
		return x.Mul(adopt(new(big.Rat).Inv(y.large)))
	}
	return x.Mul(Fraction(y.denLess+1, y.num))
}

// Cmp returns -1, 0 or 1 as x is less than, equal to or greater than y.
func (x Number) Cmp(y Number) int {
	if x.large == nil && y.large == nil {
		if x.denLess == y.denLess {
			return cmp.Compare(x.num, y.num)
		}
		left, ok1 := mulWords(x.num, y.denLess+1)
		right, ok2 := mulWords(y.num, x.denLess+1)
		if ok1 && ok2 {
			return cmp.Compare(left, right)
		}
	}
	return x.rat().Cmp(y.rat())
}

// Equal reports whether x and y are the same number.
func (x Number) Equal(y Number) bool {
	if x.large == nil || y.large == nil {
		return x == y
	}
	return x.large.Num().Cmp(y.large.Num()) == 0 && x.large.Denom().Cmp(y.large.Denom()) == 0
}

func addWords(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum > a) == (b > 0) && sum != math.MinInt64
}

func mulWords(a, b int64) (int64, bool) {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, high == 0 && low <= math.MaxInt64
}

func gcd(a, b int64) int64 {
	a, b = max(a, -a), max(b, -b)
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
