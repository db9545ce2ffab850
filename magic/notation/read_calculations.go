package notation

import (
	"strings"
	"unicode"
)

// Signs between numbers usually part cells, as in 8 + 1 + 6, 8-1-6 and "1: 8 1 6". So text is read first with
// no calculations, and once more with the signs as operators, which this character marks. The larger square wins.
const operatorMark = "\uE000"

// calculations say whether a reading takes signs for operators, and whether its text has any.
type calculations struct{ wanted, found bool }

// marked returns text, less its markup, as this reading takes it.
func (s *source) marked(text string) string {
	const longest = 1 << 16 // calculations are for grids that a person works on
	if len(text) > longest {
		return text
	}
	marked, found := markOperators(text)
	s.calculations.found = found
	if s.calculations.wanted {
		return marked
	}
	return text
}

// readEitherWay returns the better of the two readings of some text.
func readEitherWay(text string, opts ReadOptions) (*Reading, *Error) {
	first := &source{ReadOptions: opts}
	plain, err := first.readGrid(text)
	if !first.calculations.found || err != nil && err.Problem == TooLarge {
		return plain, err
	}
	worked, workedErr := (&source{ReadOptions: opts, calculations: calculations{wanted: true}}).readGrid(text)
	switch {
	case workedErr != nil && err != nil && (workedErr.Col >= 0 || workedErr.Problem.SettledByDecimal()):
		return nil, workedErr
	case workedErr != nil || !worked.hasCalculations():
	case err != nil && !err.Problem.SettledByEdges(), err == nil && worked.Order() > plain.Order():
		return worked, nil
	case err == nil && worked.Order() == plain.Order() && numberedLines(text) < plain.Order():
		return worked, nil
	}
	return plain, err
}

func (w *Written) hasCalculations() bool {
	for _, e := range w.formulas {
		if e.IsCalculation() {
			return true
		}
	}
	return false
}

// numberedLines counts those that start like "2:".
func numberedLines(text string) (count int) {
	for line := range strings.Lines(text) {
		if number, _, found := strings.Cut(line, ":"); found && allDigits(strings.TrimSpace(number)) {
			count++
		}
	}
	return count
}

// markOperators joins each sign that stands evenly between two operands to them. It reports whether
// there is a calculation beyond doubt: a hyphen alone, as in 5-7, is more often a date or a range.
func markOperators(text string) (marked string, found bool) {
	var out []rune
	runes := []rune(text + "\n\n")
	isGap := func(r rune) bool { return r == ' ' || r == '\u00a0' || r == '\u202f' }
	for i := 0; i < len(runes)-2; i++ {
		r, gap := runes[i], 0
		if isGap(runes[i+1]) {
			gap = 1
		}
		switch {
		case r == '√' || r == 's' && string(runes[i:min(i+4, len(runes))]) == "sqrt":
			out, found = append(append(out, []rune(operatorMark)...), r), true
		case strings.ContainsRune("+-−–*×·÷:∶x", r) && i > gap && isGap(runes[i-1]) == (gap == 1) && endsOperand(runes[i-1-gap]) && startsOperand(runes[i+1+gap:]):
			if r == ':' {
				r = '∶'
			}
			out = append(append(out[:len(out)-gap], []rune(operatorMark)...), r)
			found = found || r != '-' || gap == 1 || runes[i-1] == ')' || isBracketed(runes, i)
			i += gap
		default:
			out = append(out, r)
		}
	}
	return string(out), found
}

func endsOperand(r rune) bool { return unicode.IsNumber(r) || r == ')' }

func startsOperand(text []rune) bool {
	if len(text) > 1 && strings.ContainsRune("-−", text[0]) {
		text = text[1:]
	}
	return unicode.IsNumber(text[0]) || text[0] == '(' || text[0] == '√'
}

// isBracketed reports whether only numbers and hyphens stand between a place and an opening bracket, as in (10-3).
func isBracketed(text []rune, at int) bool {
	const farthest = 2 * MaxDigits
	return strings.HasSuffix(strings.TrimRight(string(text[max(at-farthest, 0):at]), "0123456789.,/^-"), "(")
}
