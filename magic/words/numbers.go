package words

import (
	"strings"

	"magicsquare/magic"
)

// Number writes x for a grid: the language's decimal mark, a true minus sign, no grouping.
func (l Lang) Number(x magic.Number, style magic.Style) string {
	text := x.Text(style)
	if !x.IsInt() {
		text = strings.Replace(text, ".", l.Say("language.decimal"), 1)
	}
	return strings.Replace(text, "-", "−", 1)
}

// Quantity writes x for a sentence: like Number, with whole numbers of five
// digits or more in groups of three.
func (l Lang) Quantity(x magic.Number, style magic.Style) string {
	text := l.Number(x, style)
	digits := strings.TrimPrefix(text, "−")
	if len(digits) < 5 || !x.IsInt() {
		return text
	}
	separator := l.Say("language.thousands")
	const longestUnbroken = 21 // a longer number may not fit a phone's line, and should wrap between groups
	if len(digits) > longestUnbroken {
		separator = strings.ReplaceAll(separator, "\u00a0", " ")
	}
	for end := len(text) - 3; end > len(text)-len(digits); {
		text, digits = text[:end]+separator+text[end:], digits+separator
		end -= 3
	}
	return text
}

// Terms spells an addition or a product, such as "8 + (−1) + 6". Past 12 terms it
// keeps both ends around an ellipsis, and never asks for the terms between.
func (l Lang) Terms(sign string, count int, term func(i int) magic.Number, style magic.Style) string {
	const most, head, tail = 12, 6, 3
	var parts []string
	for i := 0; i < count; i++ {
		if count > most && i == head {
			parts, i = append(parts, "…"), count-tail
		}
		x := term(i)
		text := l.Quantity(x, style)
		if i > 0 && x.Sign() < 0 {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " "+sign+" ")
}
