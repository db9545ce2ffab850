package notation

import (
	"strings"

	"magicsquare/magic"
)

// ParseTyped reads the one number typed in a field or a cell, in a language whose
// decimal mark is decimal, '.' or ','. It takes all that [ParseNumber] takes, and
// the language decides only what could be read both ways: with '.', "1,000" is a
// thousand; with ',', it is one, and "1.000" is refused as [AmbiguousPoint].
// A failure is an [*Error] with no place.
func ParseTyped(text string, decimal byte) (magic.Number, magic.Style, error) {
	plain := plainDigits(text)
	x, style, p := parseNumber(plain, 0)
	if decimal == ',' && p == "" {
		if grouped, _, p := parseNumber(plain, '.'); p == "" && !grouped.Equal(x) {
			return magic.Number{}, style, numberError(AmbiguousPoint, -1, -1, strings.TrimSpace(text))
		}
	} else if decimal != ',' {
		if grouped, _, p := parseNumber(plain, ','); p == "" {
			return grouped, style, nil
		}
	}
	if p != "" {
		return x, style, numberError(p, -1, -1, strings.TrimSpace(text))
	}
	return x, style, nil
}
