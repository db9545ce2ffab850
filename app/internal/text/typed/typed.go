// Package typed reads the numbers that people type, in every field and cell of the page.
package typed

import (
	"errors"
	"strings"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// AsInLinks stands for no language: the text is read as in a link.
const AsInLinks words.Lang = ""

// Number reads text as its language writes numbers: in English, "1,000" is a thousand.
func Number(lang words.Lang, text string) (magic.Number, magic.Style, error) {
	if lang == AsInLinks {
		return notation.ParseNumber(text)
	}
	return notation.ParseTyped(text, lang.Say("language.decimal")[0])
}

// Expr is Number for a cell that may also hold letters.
func Expr(lang words.Lang, text string) (notation.Entry, error) {
	return notation.ParseExpr(text, lang.Say("language.decimal")[0])
}

// Raised are the characters of an exponent, in the order of level.
const Raised, level = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"

// Key returns the key that a keydown stands for after a draft, or "" if it adds nothing.
//
// Outside a text field, browsers do not say which dead key was pressed, and ^ is the only one of use in a cell.
// The next key then comes as "3", "^3" or "³", and a space as " " or "^", depending on the system.
func Key(draft, key string) string {
	if key == "Dead" {
		key = "^"
	}
	if !strings.HasSuffix(draft, "^") {
		return key
	}
	for i, r := range []rune(Raised) {
		if key == string(r) {
			return level[i : i+1]
		}
	}
	return strings.TrimLeft(key, "^ ")
}

// Whole reads a whole number from least to most.
func Whole(lang words.Lang, text string, least, most int) (int, bool) {
	x, _, err := Number(lang, text)
	value, isWhole := x.Int64()
	return int(value), err == nil && isWhole && value >= int64(least) && value <= int64(most)
}

// Refusal says why Number failed, and in which cell unless that is nil.
func Refusal(err error, in *magic.Cell) phrase.Phrase {
	if fault, ok := errors.AsType[*notation.Error](err); ok && in != nil {
		fault.Row, fault.Col = in.Row, in.Col
	}
	return func(lang words.Lang) string { return lang.ReadError(err) }
}

// AsPower writes x in the base in which some powers were typed, if it can be.
func AsPower(x magic.Number, powers notation.Powers) (notation.Power, bool) {
	if len(powers) == 0 {
		return notation.Power{}, false
	}
	alone := magic.NewGrid(1)
	alone.Set(0, 0, x)
	power, ok := solve.AsPowers(alone, powers)[magic.Cell{}]
	return power, ok && power.Is(x)
}
