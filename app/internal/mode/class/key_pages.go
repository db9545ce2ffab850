package class

import (
	"magicsquare/app/internal/paper"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
)

// A page of the answer key, in millimetres.
const (
	legendTop = paper.Margin + titleHeight + 2
	keyTop    = legendTop + 8
	keyLabel  = 4.5 // above each square
	keySum    = 6.0 // below it
	keyGap    = 4.0
	keyRowGap = 2.0

	largestKeyCell = 12.0
)

// A keyPlan arranges the answers in rows. A version starts a row unless all of it fits in the current one.
type keyPlan struct {
	cell                 float64
	columns, rows, pages int
	// A band is the fewest whole rows that hold whole versions.
	versionsPerBand, rowsPerBand int
	rowHeight                    float64
}

// smallestKeyCell is the room that the widest numbers need to be read.
func (s Settings) smallestKeyCell() float64 {
	switch {
	case s.Kind == puzzle.Fractions, s.Order == 3:
		return 8
	case s.Kind == puzzle.Decimals, s.Kind == puzzle.Products:
		return 7.6
	}
	return 6.5
}

// keyPlan takes the fewest pages, and then the largest cells.
func (s Settings) keyPlan() keyPlan {
	best := s.keyPlanWith(s.smallestKeyCell())
	for cell := best.cell; cell <= largestKeyCell; cell += 0.5 {
		if k := s.keyPlanWith(cell); k.pages <= best.pages && k.columns > 1 {
			best = k
		}
	}
	return best
}

func (s Settings) keyPlanWith(cell float64) keyPlan {
	k := keyPlan{cell: cell}
	side := k.cell * float64(s.Order)
	k.columns, k.rowHeight = int((s.width()+keyGap)/(side+keyGap)), keyLabel+side+keySum+keyRowGap
	k.rows = int((s.bottom() - keyTop + keyRowGap) / k.rowHeight)
	k.versionsPerBand, k.rowsPerBand = max(k.columns/s.Puzzles, 1), divideUp(s.Puzzles, k.columns)
	k.pages = divideUp(divideUp(s.Versions, k.versionsPerBand)*k.rowsPerBand, k.rows)
	return k
}

func (s Sheet) drawKey(page *paper.Page, part int) {
	plan := s.keyPlan()
	s.drawHead(page, s.Lang.Say("worksheet.key"))
	drawParagraph(page, paper.Margin, legendTop, s.width(), captionFont, rulesLeading, 1, s.Lang.Say("worksheet.key.legend"))
	side := plan.cell * float64(s.Order)
	pitch := min((s.width()-side)/float64(plan.columns-1), side+3*keyGap)
	for i, p := range s.Batch.Puzzles {
		version, number := i/s.Puzzles, i%s.Puzzles
		place := version%plan.versionsPerBand*s.Puzzles + number
		row := version/plan.versionsPerBand*plan.rowsPerBand + place/plan.columns
		if row/plan.rows != part {
			continue
		}
		x, y := paper.Margin+float64(place%plan.columns)*pitch, keyTop+float64(row%plan.rows)*plan.rowHeight+keyLabel
		label := "worksheet.key.puzzle"
		if s.Versions > 1 {
			label += ".version"
		}
		label = s.Lang.Say(label, "version", version+1, "number", number+1)
		drawParagraph(page, x, y-keyLabel, side, paper.Font{Size: smallFont.Size, Bold: true}, keyLabel, 1, label)
		s.drawAnswer(page, x, y, plan.cell, p)
		sum := sumOf(p)
		drawParagraph(page, x, y+side+0.4, side, smallFont, keySum-0.8, 1, s.sumLabel(&sum, p.Style))
	}
	s.drawFoot(page, part, plan.pages)
}

func (s Sheet) drawAnswer(page *paper.Page, x, y, cell float64, p *puzzle.Puzzle) {
	size := max(3.2, 0.4*cell)
	for i := range s.Order * s.Order {
		row, col := i/s.Order, i%s.Order
		left, top := x+float64(col)*cell, y+float64(row)*cell
		_, given := p.Clues.At(row, col)
		if given {
			page.Shade(left, top, cell, cell)
		}
		value, _ := p.Solution.At(row, col)
		drawNumber(page, left, top, cell, paper.Font{Size: size, Bold: !given}, s.Lang.Number(value, p.Style))
	}
	drawLines(page, x, y, cell, s.Order, 0.45)
}

// sumOf returns what the lines of a solution share, even if the puzzle hides it.
func sumOf(p *puzzle.Puzzle) magic.Number {
	sum, _ := p.Solution.At(0, 0)
	for col := 1; col < p.Solution.Order(); col++ {
		if x, _ := p.Solution.At(0, col); p.Rule.Product {
			sum = sum.Mul(x)
		} else {
			sum = sum.Add(x)
		}
	}
	return sum
}
