// Package typed reads the numbers that people type, in every field and cell of the page.
package typed

import (
	"errors"
	"strings"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/notation"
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

// Power writes p with a raised exponent, as Number reads it back: "10⁻³".
func Power(lang words.Lang, p notation.Power) string {
	base, exponent, _ := strings.Cut(p.String(), "^")
	return strings.NewReplacer("-", "−", ".", lang.Say("language.decimal")).Replace(base) + strings.Map(func(r rune) rune {
		return []rune(Raised)[strings.IndexRune(level, r)]
	}, exponent)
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
