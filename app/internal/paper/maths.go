package paper

import (
	"slices"
	"strings"

	"magicsquare/app/internal/text/maths"
)

// The parts of a stacked fraction, as shares of the size of the text around it.
const (
	fractionSize = 0.8
	fractionPad  = 0.08 // each side of the bar
	barHeight    = 0.3  // of a minus sign too
	barGap       = 0.14
)

// Maths is Text with each fraction stacked, and each power raised.
func (p *Page) Maths(x, y float64, font Font, text string) (end float64) {
	small := Font{font.Size * fractionSize, font.Bold}
	pad, bar, gap := font.Size*fractionPad, y-font.Size*barHeight, font.Size*barGap
	for _, part := range maths.Parts(text) {
		num, den := part.Text, part.Bottom
		if den == "" {
			x = p.raised(x, y, font, part.Text)
			continue
		}
		width := max(small.Width(num), small.Width(den)) + 2*pad
		p.Text(x+pad+(width-small.Width(num))/2, bar-gap, small, num)
		p.Line(x+pad, bar, width, 0, font.Size*0.06)
		p.Text(x+pad+(width-small.Width(den))/2, bar+gap+small.Size*DigitHeight, small, den)
		x += width + 2*pad
	}
	return x
}

const superscripts, onTheLine = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789−"

// raised writes superscripts as small figures, since Helvetica has only three of them.
func (p *Page) raised(x, y float64, font Font, text string) (end float64) {
	const powerSize, rise = 0.78, 0.36
	for {
		at := strings.IndexAny(text, superscripts)
		if at < 0 {
			return p.Text(x, y, font, text)
		}
		rest := strings.TrimLeft(text[at:], superscripts)
		exponent := strings.Map(func(r rune) rune { return []rune(onTheLine)[slices.Index([]rune(superscripts), r)] }, strings.TrimSuffix(text[at:], rest))
		if x = p.Text(x, y, font, text[:at]); at > 0 {
			p.Marks[len(p.Marks)-1].Tight = true
		}
		x, text = p.Text(x, y-font.Size*rise, Font{font.Size * powerSize, font.Bold}, exponent), rest
	}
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
