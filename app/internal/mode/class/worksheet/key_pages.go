package worksheet

import (
	"magicsquare/app/internal/paper"
	"magicsquare/magic"
)

// A page of the answer key, in millimetres.
const (
	legendTop  = paper.Margin + titleHeight + 2
	keyTop     = legendTop + 8
	keyLabel   = 4.5 // above each square
	keySum     = 6.0 // below it
	keyLeading = keySum - 0.8
	keyGap     = 4.0
	keyRowGap  = 2.0

	largestKeyCell  = 12.0
	smallestKeyFont = 3.2
)

// A keyGrid arranges the answers in rows. A version starts a row unless all of it fits in the current one.
type keyGrid struct {
	side                 float64 // of the largest square
	columns, rows, pages int
	answerLines          int
	// A band is the fewest whole rows that hold whole versions.
	versionsPerBand, rowsPerBand int
	rowHeight                    float64
}

// arrangeKey takes the fewest pages on which the widest numbers can be read, and then the largest squares.
func (s Sheet) arrangeKey() keyGrid {
	var leastSide, mostSide float64
	for _, c := range s.version(0) {
		cell := max(6.5, smallestKeyFont*c.widest+1.3)
		if c.fractions || c.Order == 3 {
			cell = max(cell, 8)
		}
		leastSide, mostSide = max(leastSide, cell*float64(c.Order)), max(mostSide, largestKeyCell*float64(c.Order))
	}
	best := s.keyGridWith(min(leastSide, s.width()))
	for side := best.side; side <= min(mostSide, s.width()); side++ {
		if k := s.keyGridWith(side); k.pages <= best.pages && k.columns > 1 {
			best = k
		}
	}
	return best
}

func (s Sheet) keyGridWith(side float64) keyGrid {
	k := keyGrid{side: side}
	for _, c := range s.version(0) {
		k.answerLines = max(k.answerLines, len(paper.Wrap(c.Answer, side, smallFont.MathsWidth)))
	}
	k.columns, k.rowHeight = int((s.width()+keyGap)/(side+keyGap)), keyLabel+side+float64(k.answerLines-1)*keyLeading+keySum+keyRowGap
	k.rows = int((s.bottom() - keyTop + keyRowGap) / k.rowHeight)
	k.versionsPerBand, k.rowsPerBand = max(k.columns/s.Plan.Count(), 1), divideUp(s.Plan.Count(), k.columns)
	k.pages = divideUp(divideUp(s.Versions, k.versionsPerBand)*k.rowsPerBand, k.rows)
	return k
}

func (s Sheet) drawKey(page *paper.Page, part int) {
	g := s.key
	s.drawHead(page, s.Lang.Say("worksheet.key"), s.width())
	drawParagraph(page, paper.Margin, legendTop, s.width(), plainLettering.caption, plainLettering.leading, 1, s.Lang.Say("worksheet.key.legend"))
	side := g.side
	pitch := min((s.width()-side)/float64(max(g.columns-1, 1)), side+3*keyGap)
	for i, c := range s.Cards {
		version, number := i/s.Plan.Count(), i%s.Plan.Count()
		place := version%g.versionsPerBand*s.Plan.Count() + number
		row := version/g.versionsPerBand*g.rowsPerBand + place/g.columns
		if row/g.rows != part {
			continue
		}
		x, y := paper.Margin+float64(place%g.columns)*pitch, keyTop+float64(row%g.rows)*g.rowHeight+keyLabel
		drawParagraph(page, x, y-keyLabel, side, paper.Font{Size: smallFont.Size, Bold: true}, keyLabel, 1, s.keyLabel(i))
		cell := min(side/float64(c.Order), largestKeyCell)
		drawAnswer(page, x, y, cell, c)
		drawParagraph(page, x, y+cell*float64(c.Order)+0.4, side, smallFont, keyLeading, g.answerLines, c.Answer)
	}
	s.drawFoot(page, part, s.keyPages())
}

func (s Sheet) keyLabel(card int) string {
	key := "worksheet.key.puzzle"
	if s.Versions > 1 {
		key += ".version"
	}
	return s.Lang.Say(key, "version", card/s.Plan.Count()+1, "number", card%s.Plan.Count()+1)
}

func drawAnswer(page *paper.Page, x, y, cell float64, c Card) {
	size := min(max(smallestKeyFont, 0.4*cell), 0.85*cell/c.widest)
	c.cells(func(at magic.Cell, given, answer string) {
		if given == answer {
			page.Shade(x+float64(at.Col)*cell, y+float64(at.Row)*cell, cell, cell)
		}
		drawNumber(page, x, y, cell, at, paper.Font{Size: size, Bold: given != answer}, answer)
	})
	drawLines(page, x, y, cell, c.Order, 0.45)
}
