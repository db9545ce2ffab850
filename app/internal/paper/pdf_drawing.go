package paper

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

const pointsPerMillimetre = 72 / 25.4

// The minus sign and the root are not in Windows-1252, but they have the codes of - and Ö in Symbol, another standard font.
const regularFont, boldFont, symbolFont = "Helvetica", "Helvetica-Bold", "Symbol"

// A drawing is the operators that paint one page of a PDF, where y runs upwards and lengths are points.
type drawing struct {
	bytes.Buffer
	height float64
}

// do writes an operator after its operands, which are lengths in millimetres.
func (d *drawing) do(operator string, lengths ...float64) {
	for _, length := range lengths {
		d.WriteString(short(length*pointsPerMillimetre) + " ")
	}
	d.WriteString(operator + "\n")
}

func (d *drawing) draw(m Mark) {
	switch m.Shape {
	case Text:
		d.text(m)
	case Line:
		d.do("w", m.Stroke)
		d.do("m", m.X, d.height-m.Y)
		d.do("l S", m.X+m.W, d.height-m.Y-m.H)
	case Frame:
		d.do("w", m.Stroke)
		d.do("re S", m.X, d.height-m.Y, m.W, -m.H)
	case Block:
		d.fill(m.X, m.Y, m.W, m.H)
	case Shade:
		d.do(short(shadeGrey/255.0) + " g")
		d.fill(m.X, m.Y, m.W, m.H)
		d.do("0 g")
	}
}

func (d *drawing) fill(x, y, w, h float64) { d.do("re f", x, d.height-y, w, -h) }

func (d *drawing) text(m Mark) {
	x, font := m.X, regularFont
	if m.Font.Bold {
		font = boldFont
	}
	for text := m.Text; text != ""; {
		length := strings.IndexAny(text+string(minus), string(minus)+string(root))
		if sign, size := utf8.DecodeRuneInString(text); length == 0 {
			d.sign(x, m.Y, m.Font, sign)
			length = size
		} else {
			d.show(x, m.Y, font, m.Font.Size, text[:length])
		}
		x, text = x+m.Font.Width(text[:length]), text[length:]
	}
}

// sign draws a minus or a root, since a reader that lacks Symbol shows nothing in its
// place. The character lies unseen over it, for copying and for screen readers.
func (d *drawing) sign(x, y float64, font Font, sign rune) {
	const filled, unseen = "0 Tr", "3 Tr"
	thickness := font.Size * 0.075
	if font.Bold {
		thickness = font.Size * 0.11
	}
	inSymbol := "-"
	if sign == minus {
		d.fill(x+font.Size*0.04, y-font.Size*barHeight-thickness/2, font.Size*0.5, thickness)
	} else {
		inSymbol = "Ö"
		d.do("w", thickness*0.7)
		for i, corner := range [][2]float64{{0.02, 0.36}, {0.14, 0.42}, {0.3, 0.06}, {0.54, 0.86}} {
			d.do([...]string{"m", "l", "l", "l S"}[i], x+corner[0]*font.Size, d.height-y+corner[1]*font.Size)
		}
	}
	d.do(unseen)
	d.show(x, y, symbolFont, font.Size, inSymbol)
	d.do(filled)
}

func (d *drawing) show(x, y float64, font string, size float64, text string) {
	d.WriteString("BT /" + font + " ")
	d.do("Tf", size)
	d.do("Td", x, d.height-y)
	d.WriteByte('(')
	for _, r := range text {
		if strings.ContainsRune(`\()`, r) {
			d.WriteByte('\\')
		}
		b, _ := code(r) // Add refuses a page with any other
		d.WriteByte(b)
	}
	d.do(") Tj ET")
}
