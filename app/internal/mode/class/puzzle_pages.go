package class

import (
	"math"
	"strconv"
	"strings"

	"magicsquare/app/internal/paper"
	"magicsquare/magic/puzzle"
)

// A page of puzzles, from the top, in millimetres.
const (
	nameBaseline = paper.Margin + titleHeight + 10
	rulesTop     = nameBaseline + 3.5
	rulesLines   = 2
	rulesLeading = 5.0
	puzzlesTop   = rulesTop + rulesLines*rulesLeading + 3

	columnGap   = 9.0
	rowGap      = 5.0
	largestCell = 24.0
)

var captionFont = paper.Font{Size: 3.5}

// A puzzlePlan arranges the puzzles of one version.
type puzzlePlan struct {
	columns, rows, pages int
	cell, columnWidth    float64
	captionLines         int
	height               float64 // of a puzzle with its heading and caption
}

// smallestCell is the room that a pupil needs to write a number. Small squares go to younger hands.
func (s Settings) smallestCell() float64 {
	size := [...]float64{3: 15, 4: 13, 5: 12, 6: 11, 7: 10, 8: 10}[s.Order]
	if s.Kind == puzzle.Decimals || s.Kind == puzzle.Fractions {
		return max(size, 12)
	}
	return size
}

// captionLength is the room kept for the sentence that gives a puzzle's own numbers.
func (s Settings) captionLength() float64 {
	switch {
	case s.Kind == puzzle.Normal:
		return 0 // they are the same for all, and stand in the rules
	case s.Kind == puzzle.Range, s.Kind == puzzle.Signed && s.Order > 4:
		return 80
	}
	return 150
}

// A lettering sizes the words above and below a puzzle.
type lettering struct {
	sum, caption                paper.Font
	heading, clearance, leading float64 // clearance is between the heading's baseline and the square
}

// lettering is larger for fractions, whose digits are smaller than the text's and reach below its line.
func (s Settings) lettering() lettering {
	if s.Kind == puzzle.Fractions {
		return lettering{sum: paper.Font{Size: 4.4}, caption: paper.Font{Size: 4}, heading: 9.5, clearance: 4, leading: 7.6}
	}
	return lettering{sum: bodyFont, caption: captionFont, heading: 7, clearance: 2.6, leading: 4.5}
}

// puzzlePlan takes the fewest pages that leave room to write, and then the largest cells.
func (s Settings) puzzlePlan() puzzlePlan {
	var best puzzlePlan
	letters := s.lettering()
	for columns := 1; columns <= 3; columns++ {
		for rows := 1; rows <= 4; rows++ {
			p := puzzlePlan{columns: columns, rows: rows, pages: divideUp(s.Puzzles, columns*rows)}
			p.columnWidth = (s.width()+columnGap)/float64(columns) - columnGap
			p.captionLines = int(math.Ceil(s.captionLength() / p.columnWidth))
			words := letters.heading + float64(p.captionLines)*letters.leading + 1.5
			side := min(p.columnWidth, (s.bottom()-puzzlesTop+rowGap)/float64(rows)-rowGap-words)
			p.cell = min(side/float64(s.Order), largestCell)
			p.height = words + p.cell*float64(s.Order)
			if p.cell >= s.smallestCell() && (best.pages == 0 || p.pages < best.pages || p.pages == best.pages && p.cell > best.cell+0.01) {
				best = p
			}
		}
	}
	return best
}

func (s Sheet) drawPuzzles(page *paper.Page, version, part int) {
	plan, puzzles := s.puzzlePlan(), s.Batch.Puzzles[version*s.Puzzles:][:s.Puzzles]
	corner := ""
	if s.Versions > 1 {
		corner = s.Lang.Say("worksheet.version", "version", version+1)
	}
	s.drawHead(page, corner)
	s.drawNameAndDate(page)
	rules := s.Lang.Say(s.KeyFor("worksheet.rules"))
	if plan.captionLines == 0 {
		rules += " " + s.numbersRule(puzzles[0])
	}
	drawParagraph(page, paper.Margin, rulesTop, s.width(), bodyFont, rulesLeading, rulesLines, rules)

	perPage := plan.columns * plan.rows
	pitch := min((s.bottom()-puzzlesTop+rowGap)/float64(plan.rows), plan.height+4*rowGap)
	for place := 0; place < perPage && part*perPage+place < s.Puzzles; place++ {
		i := part*perPage + place
		left := paper.Margin + float64(place%plan.columns)*(plan.columnWidth+columnGap)
		s.drawPuzzle(page, plan, left, puzzlesTop+float64(place/plan.columns)*pitch, i+1, puzzles[i])
	}
	s.drawFoot(page, part, plan.pages)
}

func (s Sheet) drawNameAndDate(page *paper.Page) {
	field := func(key string, from, to float64) {
		end := page.Text(from, nameBaseline, bodyFont, s.Lang.Say(key)) + 2
		page.Line(end, nameBaseline+0.6, to-end, 0, thinStroke)
	}
	split := paper.Margin + s.width()*0.66
	field("worksheet.name", paper.Margin, split-6)
	field("worksheet.date", split, paper.Margin+s.width())
}

// numbersRule is the part of a puzzle's rules that says which numbers to use.
func (s Sheet) numbersRule(p *puzzle.Puzzle) string {
	rule, aboutLines := p.Rule, "puzzle.rule.sum.hidden"
	if rule.Sum = nil; rule.Product {
		aboutLines = "puzzle.rule.product.hidden"
	}
	return strings.TrimSuffix(s.Lang.PuzzleRules(s.Order, rule, p.Style), " "+s.Lang.Say(aboutLines))
}

// drawPuzzle centres a puzzle in the column that starts at left.
func (s Sheet) drawPuzzle(page *paper.Page, plan puzzlePlan, left, top float64, number int, p *puzzle.Puzzle) {
	side, letters := plan.cell*float64(s.Order), s.lettering()
	x, y := left+(plan.columnWidth-side)/2, top+letters.heading
	s.drawHeading(page, x, y-letters.clearance, side, number, p)
	drawLines(page, x, y, plan.cell, s.Order, 0.7)
	font := paper.Font{Size: plan.cell * 0.44, Bold: true}
	if s.Kind == puzzle.Decimals || s.Kind == puzzle.Signed { // the widest numbers
		font.Size = plan.cell * 0.38
	}
	for i := range s.Order * s.Order {
		row, col := i/s.Order, i%s.Order
		if clue, given := p.Clues.At(row, col); given {
			drawNumber(page, x+float64(col)*plan.cell, y+float64(row)*plan.cell, plan.cell, font, s.Lang.Number(clue, p.Style))
		}
	}
	if plan.captionLines > 0 {
		// The caption may pass the square's edges, but not its column's.
		caption := s.numbersRule(p)
		width := min(plan.columnWidth, max(side, letters.caption.MathsWidth(caption)/float64(plan.captionLines)*1.15))
		drawParagraph(page, left+(plan.columnWidth-width)/2, y+side+1.5, width, letters.caption, letters.leading, plan.captionLines, caption)
	}
}

// drawHeading writes a puzzle's number and level on the left, and its sum on the right.
func (s Sheet) drawHeading(page *paper.Page, x, baseline, side float64, number int, p *puzzle.Puzzle) {
	end := page.Text(x, baseline, cornerFont, strconv.Itoa(number)+".")
	end = page.Text(end+1.2, baseline, smallFont, s.Lang.PuzzleLevel(p.Level))
	font, label, blank := s.lettering().sum, s.sumLabel(p.Rule.Sum, p.Style), 0.0
	if p.Rule.Sum == nil {
		blank = min(14, side/4)
	}
	font.Size *= min(1, (x+side-blank-end-2)/font.MathsWidth(label))
	end = page.Maths(x+side-blank-font.MathsWidth(label), baseline, font, label)
	if blank > 0 {
		page.Line(end+1, baseline+0.4, blank-1, 0, thinStroke)
	}
}
