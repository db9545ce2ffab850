package ui

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"magicsquare/app/internal/ui/board"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// Thumbnail draws a picture small. Where its numbers could not be read, it shades the cells that have one.
func Thumbnail(p board.Picture) *dom.Node {
	const side, mostRead, mostDrawn = 60.0, 6, 20
	n := min(p.Order, mostDrawn)
	cell := side / float64(n)
	svg := dom.SVG("svg", "viewBox", "-1 -1 62 62", "data-thumbnail", "true", "aria-hidden", "true").Add(rectangle(box{0, 0, side, side}, 0, "paper"))
	var rules, shaded strings.Builder
	for i := range n * n {
		b := box{float64(i%n) * cell, float64(i/n) * cell, cell, cell}
		face := p.Face(magic.Cell{Row: i / n, Col: i % n})
		if tone := max(face.Tone, face.Shade); tone > 0 {
			svg.Add(rectangle(b, 0, "tint").Int("data-tone", face.Tone).Int("data-shade", face.Shade))
		}
		if x, y := b.centre(); face.Text != "" && n <= mostRead {
			size := cell * min(0.62, 1.5/float64(utf8.RuneCountInString(face.Text)))
			svg.Add(centredText(face.Text, x, y, size).Attr("data-entered", strconv.FormatBool(face.Look&board.Entered != 0)))
		} else if face.Text != "" {
			shaded.WriteString("M" + point(b.x+cell/4, b.y+cell/4) + "h" + Decimal(cell/2) + "v" + Decimal(cell/2) + "h" + Decimal(-cell/2) + "z")
		}
		if i > 0 && i < n {
			rules.WriteString("M" + point(b.x, 0) + "V60M" + point(0, b.x) + "H60")
		}
	}
	return svg.Add(dom.SVG("path", "data-part", "rules", "d", rules.String()), dom.SVG("path", "data-part", "dots", "d", shaded.String()))
}

// Render draws the offer as a button.
func (o Offer) Render(lang words.Lang) *dom.Node {
	var picture *dom.Node
	if o.Picture != nil {
		picture = Thumbnail(o.Picture(lang))
	}
	return dom.E("button", "button offer", picture,
		dom.E("span", "", dom.E("strong", "", o.Label(lang)), " ", dom.E("span", "small", o.Detail.In(lang)))).
		Attr("type", "button").OnClick(o.Take)
}
