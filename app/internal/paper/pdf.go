package paper

import (
	"bytes"
	"errors"
	"strings"

	"codeberg.org/go-pdf/fpdf"
)

const pointsPerMillimetre = 72 / 25.4

// The minus sign is not in Windows-1252, but it has the hyphen's code in Symbol,
// another standard font. fpdf's own "symbol" is ZapfDingbats.
const (
	symbolFamily     = "minus"
	symbolDefinition = `{"Tp":"Core","Name":"Symbol"}`
)

// A PDF is a document that grows a page at a time.
//
// Never let it, or its *fpdf.Fpdf, reach an interface value, even as a field of another
// type: the linker would keep every method of fpdf. Hold it in a closure.
type PDF struct {
	file   *fpdf.Fpdf
	family string
	font   Font
	stroke float64
	err    error
}

// NewPDF starts a document. Its title and language are for the reader's window and for screen readers.
func NewPDF(size Size, title, language string) *PDF {
	file := fpdf.New("P", "mm", string(size), "")
	file.SetCatalogSort(true)
	file.SetTitle(title, true)
	file.SetLang(language)
	file.AddFontFromReader(symbolFamily, "", strings.NewReader(symbolDefinition))
	return &PDF{file: file}
}

// Add appends a page.
func (d *PDF) Add(p *Page) {
	d.file.AddPage()
	for _, m := range p.Marks {
		if m.Stroke != 0 && m.Stroke != d.stroke {
			d.stroke = m.Stroke
			d.file.SetLineWidth(m.Stroke)
		}
		switch m.Shape {
		case Text:
			d.text(m)
		case Line:
			d.file.Line(m.X, m.Y, m.X+m.W, m.Y+m.H)
		case Frame:
			d.file.Rect(m.X, m.Y, m.W, m.H, "D")
		case Block:
			d.file.Rect(m.X, m.Y, m.W, m.H, "F")
		case Shade:
			d.file.SetFillColor(shadeGrey, shadeGrey, shadeGrey)
			d.file.Rect(m.X, m.Y, m.W, m.H, "F")
			d.file.SetFillColor(0, 0, 0)
		}
	}
}

func (d *PDF) text(m Mark) {
	x := m.X
	for i, run := range strings.Split(m.Text, string(minus)) {
		if i > 0 {
			d.minus(x, m.Y, m.Font)
			x += m.Font.Width(string(minus))
		}
		var codes []byte
		for _, r := range run {
			b, ok := code(r)
			if !ok {
				d.err = errors.New("paper: Helvetica has no " + string(r))
			}
			codes = append(codes, b)
		}
		d.write(x, m.Y, "helvetica", m.Font, string(codes))
		x += m.Font.Width(run)
	}
}

// minus draws the sign as a bar, since a reader that lacks Symbol shows nothing in its
// place. The character lies unseen over it, for copying and for screen readers.
func (d *PDF) minus(x, y float64, font Font) {
	const filled, unseen = 0, 3
	thickness := font.Size * 0.075
	if font.Bold {
		thickness = font.Size * 0.11
	}
	d.file.Rect(x+font.Size*0.04, y-font.Size*barHeight-thickness/2, font.Size*0.5, thickness, "F")
	d.file.SetTextRenderingMode(unseen)
	d.write(x, y, symbolFamily, Font{Size: font.Size}, "-")
	d.file.SetTextRenderingMode(filled)
}

func (d *PDF) write(x, y float64, family string, font Font, codes string) {
	if codes == "" {
		return
	}
	if family != d.family || font != d.font {
		d.family, d.font = family, font
		d.file.SetFont(family, font.style(), font.Size*pointsPerMillimetre)
	}
	d.file.Text(x, y, codes)
}

// Finish returns the file. It fails, rather than garble it, if some text was Undrawable.
func (d *PDF) Finish() ([]byte, error) {
	if d.err != nil {
		return nil, d.err
	}
	var out bytes.Buffer
	err := d.file.Output(&out)
	return out.Bytes(), err
}
