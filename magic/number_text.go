package magic

import (
	"math/big"
	"strconv"
	"strings"
)

// A Style says how to write a number that is not whole.
type Style uint8

// The styles.
const (
	// Decimals writes 0.5, and a fraction only where the decimal has no end (1/3).
	Decimals Style = iota
	// Fractions writes 1/2.
	Fractions
)

// String returns x in the Decimals style.
func (x Number) String() string { return x.Text(Decimals) }

// Text returns x exactly, in ASCII: "-12", "0.8" or "1/3".
func (x Number) Text(style Style) string {
	if v, ok := x.Int64(); ok {
		return strconv.FormatInt(v, 10)
	}
	if style == Decimals {
		if text, ok := x.smallDecimal(); ok {
			return text
		}
		if places, ends := x.rat().FloatPrec(); ends {
			return x.rat().FloatString(places)
		}
	}
	if x.large == nil {
		return strconv.FormatInt(x.num, 10) + "/" + strconv.FormatInt(x.denLess+1, 10)
	}
	return x.large.RatString()
}

// smallDecimal spares everyday decimals the cost of big.Rat.
func (x Number) smallDecimal() (string, bool) {
	if x.large != nil {
		return "", false
	}
	den := x.denLess + 1
	for places, power := 1, int64(10); places < 18; places, power = places+1, power*10 {
		if power%den != 0 {
			continue
		}
		scaled, ok := mulWords(max(x.num, -x.num), power/den)
		if !ok {
			break
		}
		text := strconv.FormatInt(scaled/power, 10) + "." + strconv.FormatInt(power+scaled%power, 10)[1:]
		if x.num < 0 {
			text = "-" + text
		}
		return text, true
	}
	return "", false
}

// ParseNumber reads back what Text writes, and nothing looser. Package notation
// reads what people type, and limits its length.
func ParseNumber(text string) (Number, bool) {
	unsigned := strings.TrimPrefix(text, "-")
	if allDigits(unsigned) {
		if v, err := strconv.ParseInt(text, 10, 64); err == nil {
			return Int(v), true
		}
		return ratio(text, "1")
	}
	if whole, part, ok := strings.Cut(unsigned, "."); ok && allDigits(whole) && allDigits(part) {
		return ratio(strings.Replace(text, ".", "", 1), "1"+strings.Repeat("0", len(part)))
	}
	if num, den, ok := strings.Cut(text, "/"); ok && allDigits(strings.TrimPrefix(num, "-")) && allDigits(den) {
		return ratio(num, den)
	}
	return Number{}, false
}

func ratio(numDigits, denDigits string) (Number, bool) {
	smallNum, numErr := strconv.ParseInt(numDigits, 10, 64)
	smallDen, denErr := strconv.ParseInt(denDigits, 10, 64)
	if numErr == nil && denErr == nil && smallDen != 0 {
		return Fraction(smallNum, smallDen), true
	}
	num, _ := new(big.Int).SetString(numDigits, 10)
	den, _ := new(big.Int).SetString(denDigits, 10)
	if den.Sign() == 0 {
		return Number{}, false
	}
	return adopt(new(big.Rat).SetFrac(num, den)), true
}

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}
