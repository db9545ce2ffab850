package paper

import (
	"slices"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// A Font is Helvetica, which every PDF reader has, so that no font is downloaded.
type Font struct {
	Size float64
	Bold bool
}

// DigitHeight is the height of a figure or a capital, as a share of the font's size.
const DigitHeight = 0.71

// Helvetica lacks these signs, so they are drawn.
const minus, root = '−', '√'

// code returns the byte that stands for r in a PDF's Helvetica.
func code(r rune) (b byte, ok bool) {
	if r == '∶' {
		r = ':'
	}
	b, ok = charmap.Windows1252.EncodeRune(r)
	return b, ok && !unicode.IsControl(r) && r != unicode.ReplacementChar
}

// Undrawable lists, once each, the characters of text that a PDF cannot show. SVG shows them all.
func Undrawable(text string) []rune {
	var missing []rune
	for _, r := range text {
		if _, ok := code(r); !ok && r != minus && r != root && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return missing
}

// Width returns the length of text. It errs on the long side for what is Undrawable.
func (f Font) Width(text string) float64 {
	widths, thousandths := &regularWidths, 0
	if f.Bold {
		widths = &boldWidths
	}
	for _, r := range text {
		switch b, ok := code(r); {
		case ok:
			thousandths += int(widths[b-' '])
		case r == minus || r == root:
			thousandths += int(widths['+'-' '])
		case r < 0x2000: // alphabets, as opposed to ideographs and pictures
			thousandths += 1000
		default:
			thousandths += 1300
		}
	}
	return float64(thousandths) * f.Size / 1000
}
