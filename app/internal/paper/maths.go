package paper

import "strings"

// The parts of a stacked fraction, as shares of the size of the text around it.
const (
	fractionSize = 0.8
	fractionPad  = 0.08 // each side of the bar
	barHeight    = 0.3  // of a minus sign too
	barGap       = 0.14
)

// cutFraction splits text around its first fraction, such as 3/4. Without one, it is all before.
func cutFraction(text string) (before, num, den, after string) {
	const digits = "0123456789"
	left, right, _ := strings.Cut(text, "/")
	before, after = strings.TrimRight(left, digits), strings.TrimLeft(right, digits)
	if before == left || after == right {
		return text, "", "", ""
	}
	return before, left[len(before):], right[:len(right)-len(after)], after
}

// Maths is Text with each fraction stacked.
func (p *Page) Maths(x, y float64, font Font, text string) (end float64) {
	small := Font{font.Size * fractionSize, font.Bold}
	pad, bar, gap := font.Size*fractionPad, y-font.Size*barHeight, font.Size*barGap
	for text != "" {
		before, num, den, after := cutFraction(text)
		x, text = p.Text(x, y, font, before), after
		if num == "" {
			break
		}
		width := max(small.Width(num), small.Width(den)) + 2*pad
		p.Text(x+pad+(width-small.Width(num))/2, bar-gap, small, num)
		p.Line(x+pad, bar, width, 0, font.Size*0.06)
		p.Text(x+pad+(width-small.Width(den))/2, bar+gap+small.Size*DigitHeight, small, den)
		x += width + 2*pad
	}
	return x
}

// MathsWidth returns the length of what Maths writes.
func (f Font) MathsWidth(text string) float64 { return new(Page).Maths(0, 0, f, text) }

// Wrap breaks text into lines no longer than width, at spaces where it can.
func Wrap(text string, width float64, measure func(string) float64) []string {
	var lines []string
	line := ""
	for word := range strings.SplitSeq(text, " ") {
		if line != "" && measure(line+" "+word) <= width {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		if line = word; measure(word) <= width {
			continue
		}
		line = ""
		for _, r := range word {
			if line != "" && measure(line+string(r)) > width {
				lines, line = append(lines, line), ""
			}
			line += string(r)
		}
	}
	return append(lines, line)
}
