package board

import (
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// SumOf adds up a line of t and compares it with target. A line with blanks shows what it makes so far.
func SumOf(lang words.Lang, t magic.Table, line magic.Line, target magic.Number, style magic.Style) Sum {
	total, blanks := line.Sum(t)
	sum := Sum{Text: lang.Number(total, style), Status: Open}
	switch {
	case blanks == t.Order():
		sum.Text = ""
	case blanks == 0 && total.Equal(target):
		sum.Status = Right
	case blanks == 0:
		sum.Status = Off
	}
	return sum
}

// Addition spells out a line of t: "8 + 1 + 6 = 15".
func Addition(lang words.Lang, t magic.Table, line magic.Line, style magic.Style) string {
	var terms []magic.Number
	var total magic.Number
	for i := range t.Order() {
		c := line.Cell(t.Order(), i)
		if x, ok := t.At(c.Row, c.Col); ok {
			terms, total = append(terms, x), total.Add(x)
		}
	}
	if len(terms) == 0 {
		return lang.Say("board.addition.empty")
	}
	text := lang.Terms("+", len(terms), func(i int) magic.Number { return terms[i] }, style) + " = " + lang.Quantity(total, style)
	if blanks := t.Order() - len(terms); blanks > 0 {
		return lang.Say("board.addition.unfinished", "addition", text, "count", blanks)
	}
	return text
}
