package class

import (
	"strings"

	"magicsquare/app/internal/paper"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// A Sheet is the whole document: the pages of each version, then the answer key.
// Where things go depends on the settings alone, so that the first pages can be
// shown while the later puzzles are being made.
type Sheet struct {
	Settings
	Lang  words.Lang
	Batch Batch
}

// Heights and gaps that all pages share, in millimetres.
const (
	titleHeight  = 11.0
	footerHeight = 5.0
	thinStroke   = 0.25
)

var (
	titleFont  = paper.Font{Size: 7, Bold: true}
	cornerFont = paper.Font{Size: 4.4, Bold: true}
	bodyFont   = paper.Font{Size: 3.7}
	smallFont  = paper.Font{Size: 3}
)

func (s Settings) width() float64 { return s.Paper.Width() - 2*paper.Margin }

func (s Settings) bottom() float64 { return s.Paper.Height() - paper.Margin - footerHeight }

func (s Settings) puzzlePages() int { return s.Versions * s.puzzlePlan().pages }

// Pages counts the pages.
func (s Settings) Pages() int {
	if !s.Answers {
		return s.puzzlePages()
	}
	return s.puzzlePages() + s.keyPlan().pages
}

// FirstPageOf returns where a version starts. The answer key follows the last one.
func (s Settings) FirstPageOf(version int) int { return version * s.puzzlePlan().pages }

// VersionAt returns the version that a page belongs to, or Versions for the answer key.
func (s Settings) VersionAt(page int) int { return min(page/s.puzzlePlan().pages, s.Versions) }

// Complete reports whether every puzzle is made.
func (s Sheet) Complete() bool { return len(s.Batch.Puzzles) == s.Total() }

// Ready reports whether the puzzles of a page are made.
func (s Sheet) Ready(page int) bool {
	return s.Complete() || len(s.Batch.Puzzles) >= (s.VersionAt(page)+1)*s.Puzzles
}

// Page lays out a page that is Ready, counting from 0.
func (s Sheet) Page(index int) *paper.Page {
	page := &paper.Page{Size: s.Paper}
	version := s.VersionAt(index)
	if part := index - s.FirstPageOf(version); version < s.Versions {
		s.drawPuzzles(page, version, part)
	} else {
		s.drawKey(page, part)
	}
	return page
}

// PrintMarkup returns every page of a Complete sheet, as HTML for web/css/worksheet.css.
func (s Sheet) PrintMarkup() string {
	var out strings.Builder
	for i := range s.Pages() {
		out.WriteString(`<div class="sheet-page ` + string(s.Paper) + `">` + s.Page(i).SVGForPrint() + "</div>")
	}
	return out.String()
}

// Heading returns the title, or the usual one if the teacher gave none.
func (s Sheet) Heading() string {
	if title := s.PrintedTitle(); title != "" {
		return title
	}
	return s.Lang.Say(s.KeyFor("worksheet.title.default"))
}

// KeyFor returns the key of a sentence that differs for squares of products.
func (s Settings) KeyFor(key string) string {
	if s.Kind == puzzle.Products {
		return key + ".product"
	}
	return key
}

// drawHead writes the title, as large as fits, with a label in the corner unless that is "".
func (s Sheet) drawHead(page *paper.Page, corner string) {
	const leading = 1.15
	room, foot := s.width(), paper.Margin+titleHeight
	if corner != "" {
		room -= cornerFont.Width(corner) + 6
	}
	font, baseline := titleFont, foot-2.2
	lines := paper.Wrap(s.Heading(), room, font.Width)
	for (float64(len(lines)-1)*leading+paper.DigitHeight)*font.Size > baseline-paper.Margin {
		font.Size -= 0.2
		lines = paper.Wrap(s.Heading(), room, font.Width)
	}
	for i, line := range lines {
		page.Text(paper.Margin, baseline-float64(len(lines)-1-i)*font.Size*leading, font, line)
	}
	page.Text(paper.Margin+s.width()-cornerFont.Width(corner), baseline, cornerFont, corner)
	page.Line(paper.Margin, foot, s.width(), 0, 0.5)
}

// drawFoot numbers the pages of a version, or of the key, if there are several.
func (s Sheet) drawFoot(page *paper.Page, part, parts int) {
	if parts > 1 {
		text := s.Lang.Say("worksheet.page", "page", part+1, "pages", parts)
		page.Text(paper.Margin+s.width()-smallFont.Width(text), s.Paper.Height()-paper.Margin-1, smallFont, text)
	}
}

// drawParagraph writes text below top in at most so many lines, smaller if it must.
func drawParagraph(page *paper.Page, x, top, width float64, font paper.Font, leading float64, most int, text string) {
	lines := paper.Wrap(text, width, font.MathsWidth)
	for len(lines) > most {
		font.Size *= 0.97
		lines = paper.Wrap(text, width, font.MathsWidth)
	}
	for i, line := range lines {
		page.Maths(x, top+(float64(i)+0.5)*leading+font.Size*paper.DigitHeight/2, font, line)
	}
}

// drawLines rules a square.
func drawLines(page *paper.Page, x, y, cell float64, order int, frameStroke float64) {
	side := cell * float64(order)
	for i := 1; i < order; i++ {
		page.Line(x, y+cell*float64(i), side, 0, thinStroke)
		page.Line(x+cell*float64(i), y, 0, side, thinStroke)
	}
	page.Frame(x, y, side, side, frameStroke)
}

// drawNumber centres a number in the cell whose top left corner is x, y.
func drawNumber(page *paper.Page, x, y, cell float64, font paper.Font, text string) {
	page.Maths(x+(cell-font.MathsWidth(text))/2, y+(cell+font.Size*paper.DigitHeight)/2, font, text)
}

// sumLabel says "Sum: 34", or leaves a space to fill in if sum is nil.
func (s Sheet) sumLabel(sum *magic.Number, style magic.Style) string {
	text := ""
	if sum != nil {
		text = s.Lang.Quantity(*sum, style)
	}
	return strings.TrimSpace(s.Lang.Say(s.KeyFor("worksheet.sum"), "sum", text))
}

func divideUp(a, b int) int { return (a + b - 1) / b }
