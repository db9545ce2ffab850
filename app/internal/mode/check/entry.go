package check

import (
	"strings"

	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

// A Source says who wrote a cell.
type Source uint8

const (
	Blank  Source = iota
	Own           // the person
	Filled        // the solver
	Unread        // the person, but it makes no sense
)

// An Entry is the content of one cell.
type Entry struct {
	Source  Source
	Value   magic.Number
	Letters *algebra.Expr   // in place of Value
	Power   *notation.Power // how Value was written
	Style   magic.Style
	Text    string // of an Unread cell
}

func (e Entry) isRead() bool    { return e.Source == Own || e.Source == Filled }
func (e Entry) isNumber() bool  { return e.isRead() && e.Letters == nil }
func (e Entry) isFormula() bool { return e.Letters != nil || e.Power != nil }

func (e Entry) expr() algebra.Expr {
	if e.Letters != nil {
		return *e.Letters
	}
	return algebra.Const(e.Value)
}

func (e Entry) holding(x algebra.Expr) Entry {
	value, isNumber := x.Number()
	if e.Value, e.Letters = value, nil; !isNumber {
		e.Value, e.Letters = magic.Number{}, &x
	}
	return e
}

// parseEntry reads a number, a power or an expression, as typed in a language.
func parseEntry(text string, lang words.Lang) (Entry, error) {
	read, err := typed.Expr(lang, text)
	e := Entry{Source: Own, Power: read.Power, Style: read.Style}.holding(read.Value)
	if err == nil && e.Letters == nil { // 5-7 is more likely a slip than a subtraction
		_, _, err = typed.Number(lang, text)
	}
	return e, err
}

// entryOf is what a cell holds once text is typed in it.
func entryOf(text string, lang words.Lang) Entry {
	if trimmed := strings.TrimSpace(text); trimmed == "" || trimmed == "_" || trimmed == "?" {
		return Entry{}
	}
	e, err := parseEntry(text, lang)
	if err != nil {
		return Entry{Source: Unread, Text: text}
	}
	return e
}

// plain writes the entry for a link or for storage.
func (e Entry) plain(style magic.Style) string {
	switch {
	case e.Power != nil:
		return e.Power.String()
	case e.Letters != nil && len(e.Letters.Text(style)) > notation.MaxDigits:
		return e.Letters.Text(magic.Fractions)
	case e.Letters != nil:
		return e.Letters.Text(style)
	case e.isRead():
		return e.Value.Text(style)
	}
	return e.Text
}

// ownEntry reads back what plain wrote. It sets no limit on a number's digits, which the solver may pass.
func ownEntry(source Source, text string) (Entry, bool) {
	x, isNumber := magic.ParseNumber(text)
	e := Entry{Source: source, Value: x}
	if strings.Contains(text, "/") {
		e.Style = magic.Fractions
	}
	if isNumber {
		return e, true
	}
	e, err := parseEntry(text, typed.AsInLinks)
	e.Source = source
	return e, err == nil
}

// In writes the entry for a reader.
func (e Entry) In(lang words.Lang, style magic.Style) string {
	switch {
	case e.Power != nil:
		return lang.Power(*e.Power)
	case e.Letters != nil:
		return lang.Expr(*e.Letters, style)
	case e.isRead():
		return lang.Number(e.Value, style)
	}
	return e.Text
}
