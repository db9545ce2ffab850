package link

import (
	"strconv"
	"strings"

	"magicsquare/magic"
)

// Int reads a whole number from least to most.
func Int(text string, least, most int) (int, bool) {
	value, err := strconv.Atoi(text)
	return value, err == nil && value >= least && value <= most
}

var lineLetters = [...]string{magic.Row: "r", magic.Column: "c", magic.Diagonal: "d", magic.AntiDiagonal: "a"}

// LineText writes a line as r2, c3, d or a.
func LineText(line magic.Line) string {
	if line.Kind >= magic.Diagonal {
		return lineLetters[line.Kind]
	}
	return lineLetters[line.Kind] + strconv.Itoa(line.Index+1)
}

// ParseLine reads what LineText writes.
func ParseLine(text string, order int) (magic.Line, bool) {
	for kind, letter := range lineLetters {
		if rest, ok := strings.CutPrefix(text, letter); ok {
			if magic.LineKind(kind) >= magic.Diagonal {
				return magic.Line{Kind: magic.LineKind(kind)}, rest == ""
			}
			index, ok := Int(rest, 1, order)
			return magic.Line{Kind: magic.LineKind(kind), Index: index - 1}, ok
		}
	}
	return magic.Line{}, false
}
