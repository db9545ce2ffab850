package link

import (
	"strconv"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/notation"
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

// GridText lists the cells row by row, with _ for a blank.
func GridText(t magic.Table, style magic.Style) string {
	order := t.Order()
	cells := make([]string, order*order)
	for i := range cells {
		cells[i] = "_"
		if x, ok := t.At(i/order, i%order); ok {
			cells[i] = x.Text(style)
		}
	}
	return strings.Join(cells, ",")
}

// ParseGrid reads what GridText writes, up to maxOrder. The style is Fractions if any cell is written as one.
func ParseGrid(text string, maxOrder int) (*magic.Grid, magic.Style, bool) {
	count, order := strings.Count(text, ",")+1, 1
	for order*order < count && order < maxOrder {
		order++
	}
	if order*order != count {
		return nil, 0, false
	}
	grid, style := magic.NewGrid(order), magic.Decimals
	for i, cell := range strings.Split(text, ",") {
		if cell = strings.TrimSpace(cell); cell == "_" || cell == "" {
			continue
		}
		x, cellStyle, err := notation.ParseNumber(cell)
		if err != nil {
			return nil, 0, false
		}
		grid.Set(i/order, i%order, x)
		style = max(style, cellStyle)
	}
	return grid, style, true
}
