package link

import (
	"strings"
	"unicode"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
)

// Written is a small grid as somebody wrote it, with its letters and powers.
type Written struct {
	*algebra.Grid
	Powers notation.Powers
	Style  magic.Style
}

// Text is GridText for such a grid.
func (w Written) Text() string {
	cells := make([]string, w.Order()*w.Order())
	for i := range cells {
		c := magic.Cell{Row: i / w.Order(), Col: i % w.Order()}
		e, filled := w.At(c.Row, c.Col)
		switch power, isPower := w.Powers[c]; {
		case !filled:
			cells[i] = "_"
		case isPower:
			cells[i] = power.String()
		default:
			cells[i] = e.Text(w.Style)
		}
	}
	return strings.Join(cells, ",")
}

// ParseWritten reads what Text writes, up to maxOrder.
func ParseWritten(text string, maxOrder int) (w Written, why phrase.Phrase) {
	order, why := orderOf(text, maxOrder)
	w = Written{Grid: algebra.NewGrid(order), Powers: notation.Powers{}}
	if why != nil {
		return w, why
	}
	why = eachCell(text, order, func(c magic.Cell, cell string) error {
		if strings.ContainsFunc(cell, unicode.IsLetter) {
			cell = strings.ReplaceAll(cell, " ", "+") // a + that is not escaped reaches us as a space
		} else if _, _, err := notation.ParseNumber(cell); err != nil {
			return err
		}
		read, err := notation.ParseExpr(cell, '.')
		w.Set(c.Row, c.Col, read.Value)
		if w.Style = max(w.Style, read.Style); read.Power != nil {
			w.Powers[c] = *read.Power
		}
		return err
	})
	return w, why
}
