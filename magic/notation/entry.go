package notation

import (
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// An Entry is a written value: what a cell says, and what that is worth. It is
// a number, a power, a calculation or a linear expression.
type Entry struct {
	Value algebra.Expr
	Style magic.Style // how it writes numbers that are not whole
	Power *Power      // set if the text is one power and nothing else
	// Unworked spells a text that leaves something to work out: "2*3", "√81", "x+x" or "2(x+1)".
	// It is "" for "4−2x", "2/4" and "2⁵".
	Unworked string

	lettered   bool // the text has a letter, even one that cancels
	arithmetic bool // it has none, and is neither a number nor a product of powers
}

// NumberEntry returns the entry that is just a number.
func NumberEntry(x magic.Number) Entry { return Entry{Value: algebra.Const(x)} }

// HasLetters reports whether the value has any.
func (e Entry) HasLetters() bool {
	_, isNumber := e.Value.Number()
	return !isNumber
}

// IsCalculation reports numbers that are left to work out.
func (e Entry) IsCalculation() bool { return e.Unworked != "" && !hasLetter(e.Unworked) }

// IsFormula reports whether there is more to the entry than a number.
func (e Entry) IsFormula() bool { return e.Power != nil || e.Unworked != "" || e.HasLetters() }

// Tidied collects the terms of an expression with letters, and leaves a calculation as it is.
func (e Entry) Tidied() Entry {
	if !e.IsCalculation() {
		e.Unworked = ""
	}
	return e
}

// Text spells the entry for a link or a file, with no space, comma or colon. [ParseExpr] reads it back.
func (e Entry) Text() string {
	switch {
	case e.Power != nil:
		return e.Power.String()
	case e.Unworked != "":
		return e.Unworked
	}
	return expressionText(e.Value, e.Style)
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

// ParseExpr is [ParseTyped] for a cell that may also hold a calculation, "(−2) × (−4)", "20 : 2" or "√81",
// or a linear expression in the letters a to z and A to Z: "2x − 4", "3(n+1)", "x/2", "0,5y". A lone x is a letter.
func ParseExpr(text string, decimal byte) (Entry, error) {
	entry, p := parseEntry(text, inLanguage(decimal))
	if p == "" && !entry.IsFormula() && dividesBySigned(text) { // a file may write a number so, but in a cell it is work to do
		entry, p = parseExpression(plainDigits(plainLaTeX(text)), inLanguage(decimal))
	}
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

// parseCell takes plain arithmetic only where it is marked, since 5-7 and 8/1/6 are more often several cells, or a date.
func parseCell(text string, read numberReader) (Entry, Problem) {
	unmarked := strings.ReplaceAll(text, operatorMark, "")
	entry, p := parseEntry(unmarked, read)
	if p == "" && entry.arithmetic && unmarked == text {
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
