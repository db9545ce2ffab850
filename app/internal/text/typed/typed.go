// Package typed reads the numbers that people type, in every field and cell of the page.
package typed

import (
	"errors"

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
