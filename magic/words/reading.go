package words

import (
	"errors"

	"magicsquare/magic"
	"magicsquare/magic/notation"
)

// ReadError explains a failure of package notation, with its place if it has one.
func (l Lang) ReadError(err error) string {
	var e *notation.Error
	if !errors.As(err, &e) {
		return l.Say("read.failed", "cause", err.Error())
	}
	key := "read." + string(e.Problem)
	switch {
	case e.Problem == notation.NotNumber && e.Text == "":
		key = "read.empty"
	case e.Problem == notation.UnevenRow:
		return l.Say(key, "row", e.Row+1, "count", e.Have, "want", e.Want, "text", e.Text)
	}
	sentence := l.Say(key, "text", e.Text, "count", e.Have, "want", e.Want)
	if e.Row >= 0 && e.Col >= 0 {
		return l.Say("read.at", "place", Capital(l.Cell(magic.Cell{Row: e.Row, Col: e.Col})), "problem", sentence)
	}
	return Capital(sentence)
}

// FormatName names a format for a menu.
func (l Lang) FormatName(format notation.Format) string { return l.Say("format." + string(format)) }
