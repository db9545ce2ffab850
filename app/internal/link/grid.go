package link

import (
	"math"
	"strings"
	"unicode"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// GridText lists the cells row by row, with _ for a blank. Those of a *notation.Written stay as they were written.
func GridText(t magic.Table, style magic.Style) string {
	order := t.Order()
	cells := make([]string, order*order)
	for i := range cells {
		cells[i] = "_"
		if x, ok := t.At(i/order, i%order); ok {
			cells[i] = x.Text(style)
		}
	}
	if w, ok := t.(*notation.Written); ok {
		for c, e := range w.Formulas() {
			e.Style = style
			cells[c.Row*order+c.Col] = e.Text()
		}
	}
	return strings.Join(cells, ",")
}

// ParseGrid reads what GridText writes, up to maxOrder.
func ParseGrid(text string, maxOrder int) (*notation.Written, phrase.Phrase) {
	return parseGrid(text, maxOrder, parseEntry)
}

// OwnGrid is ParseGrid with OwnEntry. It returns nil for a text that is no grid.
func OwnGrid(text string) *notation.Written {
	if text == "" {
		return nil
	}
	grid, _ := parseGrid(text, magic.MaxCheckOrder, func(cell string, in *magic.Cell) (notation.Entry, phrase.Phrase) {
		if e, ok := OwnEntry(cell); ok {
			return e, nil
		}
		return parseEntry(cell, in)
	})
	return grid
}

// OwnEntry reads back a value that the page itself wrote. It sets no limit on a number's digits, which the solver may pass.
func OwnEntry(text string) (notation.Entry, bool) {
	x, isNumber := magic.ParseNumber(text)
	if !isNumber {
		e, err := notation.ParseExpr(text, '.')
		return e, err == nil
	}
	e := notation.NumberEntry(x)
	if strings.Contains(text, "/") {
		e.Style = magic.Fractions
	}
	return e, true
}

// ParseEntry reads one value, such as a sum.
func ParseEntry(text string) (notation.Entry, phrase.Phrase) {
	return parseEntry(strings.TrimSpace(text), nil)
}

// parseEntry allows for a + that was not escaped, which reaches us as a space.
func parseEntry(text string, in *magic.Cell) (notation.Entry, phrase.Phrase) {
	e, err := notation.ParseExpr(text, '.')
	switch spaced := strings.Contains(text, " "); {
	case spaced && (err != nil || strings.ContainsFunc(text, unicode.IsLetter)):
		e, err = notation.ParseExpr(strings.ReplaceAll(text, " ", "+"), '.')
	case spaced && !strings.Contains(text, " 0"):
		if sum, err := notation.ParseExpr(strings.ReplaceAll(text, " ", "+"), '.'); err == nil && !sum.Value.Equal(e.Value) {
			return e, phrase.Of("link.why.space", "text", words.Excerpt(text))
		}
	}
	if err != nil {
		return e, typed.Refusal(err, in)
	}
	return e, nil
}

func parseGrid(text string, maxOrder int, parse func(string, *magic.Cell) (notation.Entry, phrase.Phrase)) (*notation.Written, phrase.Phrase) {
	count := strings.Count(text, ",") + 1
	order := int(math.Sqrt(float64(count)))
	switch {
	case count > maxOrder*maxOrder:
		return nil, phrase.Of("link.why.grid-large", "limit", maxOrder)
	case order*order != count:
		return nil, phrase.Of("link.why.grid-count", "count", count)
	}
	grid, c := &notation.Written{Grid: magic.NewGrid(order)}, new(magic.Cell)
	for i, cell := range strings.Split(text, ",") {
		cell = strings.TrimSpace(cell)
		if cell == "_" || cell == "" {
			continue
		}
		c.Row, c.Col = i/order, i%order
		e, why := parse(cell, c)
		if why != nil {
			return nil, why
		}
		grid.Set(*c, e)
		grid.Style = max(grid.Style, e.Style)
	}
	return grid, nil
}

// SumText writes what a rule's lines must make, or "".
func SumText(rule solve.Rule, style magic.Style) string {
	if total := rule.Total(); total != nil {
		return total.Text(style)
	}
	return ""
}

// WithRule sets the keys Numbers, Sum and Kind.
func (l Link) WithRule(rule solve.Rule, style magic.Style) Link {
	l = l.With(Numbers, rule.Numbers.String()).With(Sum, SumText(rule, style))
	if rule.Product {
		l = l.With(Kind, string(puzzle.Products))
	}
	return l
}

// Products reads the key Kind as WithRule writes it.
func Products(into *bool) Field {
	return Switch(Kind, into, string(puzzle.Products), string(puzzle.Normal))
}
