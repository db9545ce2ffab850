package paper

import (
	"slices"

	"codeberg.org/go-pdf/fpdf"
)

// A Font is Helvetica, which every PDF reader has, so that no font is downloaded.
type Font struct {
	Size float64
	Bold bool
}

// DigitHeight is the height of a figure or a capital, as a share of the font's size.
const DigitHeight = 0.71

const minus = '−'

// windowsCodes holds the characters 0x80 to 0x9F of Windows-1252, with 0 for those it leaves unused.
var windowsCodes = []rune("€\x00‚ƒ„…†‡ˆ‰Š‹Œ\x00Ž\x00\x00‘’“”•–—˜™š›œ\x00žŸ")

// code returns the byte that stands for r in a PDF's Helvetica.
func code(r rune) (b byte, ok bool) {
	if r >= ' ' && r <= '~' || r >= 0xA0 && r <= 0xFF {
		return byte(r), true
	}
	i := slices.Index(windowsCodes, r)
	return byte(0x80 + i), i >= 0 && r != 0
}

// Undrawable lists, once each, the characters of text that a PDF cannot show. SVG shows them all.
func Undrawable(text string) []rune {
	var missing []rune
	for _, r := range text {
		if _, ok := code(r); !ok && r != minus && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return missing
}

// Width returns the length of text. It errs on the long side for what is Undrawable.
func (f Font) Width(text string) float64 {
	widths, thousandths := f.widths(), 0
	for _, r := range text {
		switch b, ok := code(r); {
		case ok:
			thousandths += widths[b]
		case r == minus:
			thousandths += widths['+']
		case r < 0x2000: // alphabets, as opposed to ideographs and pictures
			thousandths += 1000
		default:
			thousandths += 1300
		}
	}
	return float64(thousandths) * f.Size / 1000
}

var widthsByStyle = map[string]*[256]int{}

// widths asks fpdf on first use, so that the layout and the PDF cannot disagree.
func (f Font) widths() *[256]int {
	widths := widthsByStyle[f.style()]
	if widths == nil {
		widths = new([256]int)
		pdf := fpdf.New("", "", "", "")
		pdf.SetFont("helvetica", f.style(), 0)
		for b := range widths {
			widths[b] = pdf.GetStringSymbolWidth(string([]byte{byte(b)}))
		}
		widthsByStyle[f.style()] = widths
	}
	return widths
}

func (f Font) style() string {
	if f.Bold {
		return "B"
	}
	return ""
}
