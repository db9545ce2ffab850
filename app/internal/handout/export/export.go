// Package export writes a square as a picture or as an HTML table. Cells hold
// only numbers and formulas, so nothing in them needs escaping.
package export

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/words"
)

// The largest orders for each way out of the page.
const (
	MaxPrint    = 100
	MaxCopy     = 500
	MaxDownload = 2000
)

// A Square is a table with the way to write its numbers. The cells of a *notation.Written stay as they were written.
type Square struct {
	magic.Table
	Style magic.Style
	Lang  words.Lang
	Path  []magic.Cell // a line through these cells, in pictures
	// Command makes the same square from a terminal, for one too large for the page. It may be "".
	Command string
}

// PathColour is light enough to leave the numbers clear.
const PathColour = "#8fb0e6"

// wouldBeChanged reports whether a spreadsheet would make a date of a number, round it to 15 digits, or take an expression for a formula.
func wouldBeChanged(text string) bool {
	const kept = 15
	digits := strings.TrimLeft(strings.NewReplacer(".", "", ",", "").Replace(text), "−-0")
	return strings.ContainsAny(text, "/ (") || strings.ContainsFunc(text, unicode.IsLetter) || len(digits) > kept
}

// TroublesSpreadsheets reports whether one would change some number of the first and last rows of a large square, or any of a small one.
func (s Square) TroublesSpreadsheets() bool {
	n := s.Order()
	for row := 0; row < n; row += max(1, (n-1)*min(n/MaxPrint, 1)) {
		for col := range n {
			if wouldBeChanged(s.Text(row, col)) {
				return true
			}
		}
	}
	return false
}

// PrintMarkup is the picture, or "" if it is too large to print.
func (s Square) PrintMarkup() string {
	if s.Order() > MaxPrint {
		return ""
	}
	return s.SVG()
}

// Text returns what a cell shows.
func (s Square) Text(row, col int) string {
	if grid, isWritten := s.Table.(*notation.Written); isWritten {
		return s.Lang.CellOf(grid, magic.Cell{Row: row, Col: col})
	}
	if x, ok := s.At(row, col); ok {
		return s.Lang.Number(x, s.Style)
	}
	return ""
}

// Options follow the page's language for spreadsheets, which read numbers by the same custom.
func (s Square) Options() *notation.WriteOptions {
	return &notation.WriteOptions{Style: s.Style, DecimalComma: s.Lang.Say("language.decimal") == ","}
}

// In writes the square in a format.
func (s Square) In(format notation.Format) string {
	var out strings.Builder // which cannot fail
	_ = notation.Write(&out, s.Table, format, s.Options())
	return out.String()
}

// FontPerCell returns the font size, as a share of a cell's side, at which the numbers fit.
// Of a large square it measures a sample of rows; there the margin absorbs one more digit.
func (s Square) FontPerCell() float64 {
	order, widest := s.Order(), 1
	for row := 0; row < order; row += 1 + order/(MaxPrint+1)*5 {
		for col := range order {
			widest = max(widest, len([]rune(s.Text(row, col))))
		}
	}
	return min(0.46, 1.35/float64(widest))
}

// HTML returns a table that pastes into a document or a spreadsheet. Its minus
// signs are plain ones, and what a spreadsheet would change is marked as text, for Excel and for Calc.
func (s Square) HTML() string {
	var out strings.Builder
	out.WriteString(`<table border="1" cellspacing="0" cellpadding="6" style="border-collapse:collapse;text-align:center">`)
	for row := range s.Order() {
		out.WriteString("<tr>")
		for col := range s.Order() {
			text, open := strings.ReplaceAll(s.Text(row, col), "−", "-"), "<td>"
			if wouldBeChanged(text) {
				open = `<td style='mso-number-format:"\@"' sdnum="1033;0;@">`
			}
			out.WriteString(open + text + "</td>")
		}
		out.WriteString("</tr>")
	}
	out.WriteString("</table>")
	return out.String()
}

// An SVGWriter writes a picture a row at a time, so that a large one can show progress.
type SVGWriter struct {
	out    io.Writer
	square Square
	row    int
}

const svgCell, svgMargin = 60, 4

// NewSVGWriter prepares to draw s in black on white.
func NewSVGWriter(out io.Writer, s Square) *SVGWriter { return &SVGWriter{out: out, square: s} }

// WriteRow writes the next row and reports whether more remain.
func (w *SVGWriter) WriteRow() (more bool, err error) {
	var text strings.Builder
	if w.row == 0 {
		w.head(&text)
	}
	order := w.square.Order()
	text.WriteString(`<g transform="translate(30 ` + strconv.Itoa(w.row*svgCell+svgCell/2) + `)">`)
	for col := range order {
		if number := w.square.Text(w.row, col); number != "" {
			text.WriteString(`<text x="` + strconv.Itoa(col*svgCell) + `" dy=".35em">` + number + "</text>")
		}
	}
	text.WriteString("</g>\n")
	if w.row++; w.row == order {
		text.WriteString("</svg>\n")
	}
	_, err = io.WriteString(w.out, text.String())
	return w.row < order, err
}

func (w *SVGWriter) head(text *strings.Builder) {
	order := w.square.Order()
	side, whole, corner := strconv.Itoa(order*svgCell), strconv.Itoa(order*svgCell+2*svgMargin), strconv.Itoa(-svgMargin)
	font := strconv.FormatFloat(w.square.FontPerCell()*svgCell, 'f', 1, 64)
	text.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="` + whole + `" height="` + whole +
		`" viewBox="` + corner + " " + corner + " " + whole + " " + whole +
		`" font-family="Helvetica, Arial, sans-serif" font-size="` + font + `" text-anchor="middle">` + "\n" +
		"<title>" + w.square.Lang.Say("board.square", "n", order) + "</title>\n" +
		`<rect width="` + side + `" height="` + side + `" fill="#fff" stroke="#000" stroke-width="3"/>` + "\n" +
		`<path fill="none" stroke="#000" d="`)
	for i := 1; i < order; i++ {
		at := strconv.Itoa(i * svgCell)
		text.WriteString("M0 " + at + "H" + side + "M" + at + " 0V" + side)
	}
	if text.WriteString("\"/>\n"); w.square.Path != nil {
		text.WriteString(`<polyline fill="none" stroke="` + PathColour + `" stroke-width="2" points="`)
		for _, c := range w.square.Path {
			text.WriteString(strconv.Itoa(c.Col*svgCell+svgCell/2) + "," + strconv.Itoa(c.Row*svgCell+svgCell/2) + " ")
		}
		text.WriteString("\"/>\n")
	}
}

// SVG returns the whole picture.
func (s Square) SVG() string {
	var out strings.Builder
	for w, more := NewSVGWriter(&out, s), true; more; {
		more, _ = w.WriteRow() // a Builder cannot fail
	}
	return out.String()
}
