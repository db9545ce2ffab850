package notation

import (
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// An Entry is what one cell says: a number, a power or a linear expression.
type Entry struct {
	Value algebra.Expr
	Style magic.Style // how the text wrote numbers that are not whole
	// Reduced reports that nothing is left to work out: like terms are collected, and no
	// bracket holds a sum. It is true of "4−2x", "2/4" and "2⁵", but not of "x+x", "2(x+1)" or "2×3".
	Reduced bool
	Power   *Power // set if the text is one power and nothing else

	lettered   bool // the text has a letter, even one that cancels
	arithmetic bool // it has none, and is neither a number nor a product of powers
}

// ParseNumber reads one number as people type it: "0,5", "−3", "(+4)", "2/3",
// "1 1/2", "½", "1e6", "1 000 000", "10^-3", "2⁵". A lone comma or point is a
// decimal mark. The style is the one that the text uses. A failure is an [*Error].
func ParseNumber(text string) (magic.Number, magic.Style, error) {
	return parseConstant(text, ungrouped)
}

// ParseTyped reads the one number typed in a field or a cell, in a language whose
// decimal mark is decimal, '.' or ','. It takes all that [ParseNumber] takes, and
// the language decides only what could be read both ways: with '.', "1,000" is a
// thousand; with ',', it is one, and "1.000" is refused as [AmbiguousPoint].
// A failure is an [*Error] with no place.
func ParseTyped(text string, decimal byte) (magic.Number, magic.Style, error) {
	return parseConstant(text, inLanguage(decimal))
}

// ParseExpr is [ParseTyped] for a cell that may also hold a linear expression in the
// letters a to z and A to Z: "2x − 4", "3(n+1)", "x/2", "0,5y". A lone x is a letter.
func ParseExpr(text string, decimal byte) (Entry, error) {
	entry, p := parseEntry(text, inLanguage(decimal))
	if p != "" {
		return Entry{}, numberError(p, -1, -1, strings.TrimSpace(text))
	}
	return entry, nil
}

func parseConstant(text string, read numberReader) (magic.Number, magic.Style, error) {
	entry, p := parseCell(text, read)
	if p == NotLinear || entry.lettered {
		p = NotNumber
	}
	if p != "" {
		return magic.Number{}, magic.Decimals, numberError(p, -1, -1, strings.TrimSpace(text))
	}
	x, _ := entry.Value.Number()
	return x, entry.Style, nil
}

// parseCell is parseEntry without plain arithmetic, since 5-7 and 8/1/6 are more often several cells, or a date.
func parseCell(text string, read numberReader) (Entry, Problem) {
	entry, p := parseEntry(text, read)
	if p == "" && entry.arithmetic {
		return Entry{}, NotNumber
	}
	return entry, p
}

// A numberReader reads a number in plain digits, and settles what its marks mean.
type numberReader func(text string) (magic.Number, magic.Style, Problem)

func ungrouped(text string) (magic.Number, magic.Style, Problem) { return parseNumber(text, 0) }

func inLanguage(decimal byte) numberReader {
	return func(text string) (magic.Number, magic.Style, Problem) {
		x, style, p := ungrouped(text)
		if decimal != ',' {
			if grouped, _, p := parseNumber(text, ','); p == "" {
				return grouped, style, ""
			}
		} else if grouped, _, fault := parseNumber(text, '.'); p == "" && fault == "" && !grouped.Equal(x) {
			p = AmbiguousPoint
		}
		return x, style, p
	}
}
