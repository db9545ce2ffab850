package link

import (
	"math"
	"strconv"
	"strings"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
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
func ParseGrid(text string, maxOrder int) (*magic.Grid, magic.Style, phrase.Phrase) {
	return parseGrid(text, maxOrder, notation.ParseNumber)
}

// OwnGrid reads back a GridText that the page itself wrote, or returns nil.
// It sets no limit on digits, which a number found by the solver may pass.
func OwnGrid(text string) *magic.Grid {
	if text == "" {
		return nil
	}
	grid, _, _ := parseGrid(text, magic.MaxCheckOrder, func(cell string) (x magic.Number, _ magic.Style, err error) {
		x, ok := magic.ParseNumber(cell)
		if !ok {
			err = &notation.Error{Problem: notation.NotNumber}
		}
		return x, magic.Decimals, err
	})
	return grid
}

func parseGrid(text string, maxOrder int, parse func(string) (magic.Number, magic.Style, error)) (*magic.Grid, magic.Style, phrase.Phrase) {
	order, why := orderOf(text, maxOrder)
	if why != nil {
		return nil, 0, why
	}
	grid, style := magic.NewGrid(order), magic.Decimals
	why = eachCell(text, order, func(c magic.Cell, cell string) error {
		x, cellStyle, err := parse(cell)
		grid.Set(c.Row, c.Col, x)
		style = max(style, cellStyle)
		return err
	})
	if why != nil {
		return nil, 0, why
	}
	return grid, style, nil
}

func orderOf(text string, maxOrder int) (int, phrase.Phrase) {
	count := strings.Count(text, ",") + 1
	order := int(math.Sqrt(float64(count)))
	switch {
	case count > maxOrder*maxOrder:
		return 0, phrase.Of("link.why.grid-large", "limit", maxOrder)
	case order*order != count:
		return 0, phrase.Of("link.why.grid-count", "count", count)
	}
	return order, nil
}

// eachCell reads those that are not blank, up to the first that fails.
func eachCell(text string, order int, read func(magic.Cell, string) error) phrase.Phrase {
	for i, cell := range strings.Split(text, ",") {
		if cell = strings.TrimSpace(cell); cell == "_" || cell == "" {
			continue
		}
		c := magic.Cell{Row: i / order, Col: i % order}
		if err := read(c, cell); err != nil {
			return typed.Refusal(err, &c)
		}
	}
	return nil
}
