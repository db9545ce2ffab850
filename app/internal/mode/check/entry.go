package check

import (
	"magicsquare/app/internal/link"
	"magicsquare/magic"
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
	notation.Entry
	Source Source
	Typed  string // of an Unread cell
}

func numberFrom(source Source, x magic.Number) Entry {
	return Entry{Entry: notation.NumberEntry(x), Source: source}
}

func (e Entry) isRead() bool { return e.Source == Own || e.Source == Filled }

func (e Entry) number() (x magic.Number, isNumber bool) {
	x, isNumber = e.Value.Number()
	return x, isNumber && e.isRead()
}

func (e Entry) equal(other Entry) bool { return e.Source == other.Source && e.plain() == other.plain() }

// plain writes the entry for storage.
func (e Entry) plain() string {
	if e.isRead() {
		return e.Text()
	}
	return e.Typed
}

// In writes the entry for a reader.
func (e Entry) In(lang words.Lang, style magic.Style) string {
	if !e.isRead() {
		return e.Typed
	}
	e.Style = style
	return lang.Entry(e.Entry)
}

// ownEntry reads back what plain wrote.
func ownEntry(source Source, text string) (Entry, bool) {
	e, ok := link.OwnEntry(text)
	return Entry{Entry: e, Source: source}, ok
}
