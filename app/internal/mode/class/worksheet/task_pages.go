package worksheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/paper"
	"magicsquare/magic"
)

// A page of tasks, from the top, in millimetres.
const (
	nameBaseline = paper.Margin + titleHeight + 10
	rulesTop     = nameBaseline + 3.5
	workingRoom  = 24.0

	columnGap   = 9.0
	rowGap      = 5.0
	largestCell = 24.0
)

// A taskGrid gives each task of a run a slot of the same size.
type taskGrid struct {
	columns, rows, pages int
	top                  float64
	columnWidth, side    float64 // side is that of the largest square
	captionLines         int
	lettering
	room, largest float64 // for working; the largest cell
	code          float64 // the side of the QR code with its margin, or 0
	// What all the cards say alike is said once, at the top.
	sharesInstruction, sharesCaption bool
}

// A taskPage holds some of a version's tasks.
type taskPage struct {
	taskGrid
	first, count int
}

// A lettering sizes the words above and below a square.
type lettering struct {
	rules, label, caption       paper.Font
	heading, clearance, leading float64 // clearance is between the heading's baseline and the square
}

var (
	plainLettering = lettering{rules: bodyFont, label: bodyFont, caption: paper.Font{Size: 3.5}, heading: 7, clearance: 2.6, leading: 4.5}
	// The digits of a fraction are smaller than the text's, and reach below its line.
	fractionLettering = lettering{rules: bodyFont, label: paper.Font{Size: 4.4}, caption: paper.Font{Size: 4}, heading: 9.5, clearance: 4, leading: 7.6}
)

func (l lettering) scaled(by float64) lettering {
	for _, length := range []*float64{&l.rules.Size, &l.label.Size, &l.caption.Size, &l.heading, &l.clearance, &l.leading} {
		*length *= by
	}
	return l
}

func (l lettering) rulesLeading() float64 { return l.leading * l.rules.Size / l.caption.Size }

// smallestCell is the room that a pupil needs to write a number. Small squares go to younger hands.
func smallestCell(order int, widest float64, fractions bool) float64 {
	size := [...]float64{15, 15, 15, 15, 13, 12, 11, 10}[min(order, 7)]
	if fractions {
		size = max(size, 12)
	}
	return max(size, 4.6*widest+2)
}

// texts returns what is said at the top of the page, and under a card's square.
func (s Sheet) texts(g taskGrid, c Card) (above, below string) {
	var shared, own []string
	if teachers := s.PrintedInstruction(); teachers != "" && g.sharesInstruction {
		c.Instruction = teachers
	} else {
		shared = append(shared, teachers)
	}
	for i, text := range []string{c.Instruction, c.Caption} {
		if []bool{g.sharesInstruction, g.sharesCaption}[i] {
			shared = append(shared, text)
		} else {
			own = append(own, text)
		}
	}
	return strings.TrimSpace(strings.Join(shared, " ")), strings.TrimSpace(strings.Join(own, " "))
}

func (g taskGrid) height() float64 {
	return g.heading + g.side + float64(g.captionLines)*g.leading + 1.5 + g.room
}

// arrangeTasks sets apart the squares that need a page's whole width, so that the others do not get a page each.
func (s Sheet) arrangeTasks() (pages []taskPage) {
	cards := s.version(0)
	sides := make([]float64, len(cards))
	for i, c := range cards {
		sides[i] = s.leastSide(c)
	}
	isWide := func(i int) bool { return sides[i] > max((s.width()-columnGap)/2, 1.5*slices.Min(sides)) }
	for first, end := 0, 0; first < len(cards); first = end {
		for end < len(cards) && isWide(end) == isWide(first) {
			end++
		}
		g := s.arrangeRun(cards[first:end])
		for ; first < end; first += g.columns * g.rows {
			pages = append(pages, taskPage{g, first, min(g.columns*g.rows, end-first)})
		}
	}
	return pages
}

func (s Sheet) scale() float64 {
	if s.Has(class.LargePrint) {
		return 1.45
	}
	return 1
}

func (s Sheet) leastSide(c Card) float64 {
	return float64(c.Order) * smallestCell(c.Order, c.widest, c.fractions) * s.scale()
}

// arrangeRun takes the fewest pages that leave room to write, and then the largest squares.
func (s Sheet) arrangeRun(run []Card) taskGrid {
	g := taskGrid{lettering: plainLettering, sharesInstruction: true, sharesCaption: true}
	for _, c := range s.Cards {
		g.sharesInstruction = g.sharesInstruction && c.Instruction == s.Cards[0].Instruction
		g.sharesCaption = g.sharesCaption && c.Caption == s.Cards[0].Caption
	}
	g.largest = largestCell * s.scale()
	if s.Has(class.Room) {
		g.room = workingRoom
	}
	if code := s.code(s.Versions - 1); code != nil {
		g.code = max(smallestCode, float64(code.Size)*smallestModule) + codeMargin
	}
	var leastSide, mostSide, captionLength float64
	for _, c := range run {
		if c.fractions {
			g.lettering = fractionLettering
		}
		leastSide, mostSide = max(leastSide, s.leastSide(c)), max(mostSide, float64(c.Order)*g.largest, s.leastSide(c))
	}
	g.lettering = g.scaled(s.scale())
	for _, c := range s.Cards {
		_, below := s.texts(g, c)
		captionLength = max(captionLength, g.caption.MathsWidth(below))
	}
	above, _ := s.texts(g, s.Cards[0])
	g.top = max(paper.Margin+g.code, rulesTop+float64(len(paper.Wrap(above, s.width()-g.code, g.rules.MathsWidth)))*g.rulesLeading()+3)
	var best taskGrid
	for g.columns = 1; g.columns <= 3; g.columns++ {
		for g.rows = 1; g.rows <= 4; g.rows++ {
			g.pages, g.columnWidth = divideUp(len(run), g.columns*g.rows), (s.width()+columnGap)/float64(g.columns)-columnGap
			g.captionLines, g.side = int(math.Ceil(1.1*captionLength/g.columnWidth)), 0
			g.side = min(g.columnWidth, mostSide, (s.bottom()-g.top+rowGap)/float64(g.rows)-rowGap-g.height())
			if best.pages == 0 || g.side >= leastSide && (g.pages < best.pages || g.pages == best.pages && g.side > best.side+0.01) {
				best = g
			}
		}
	}
	return best
}

func (s Sheet) drawTasks(page *paper.Page, version, part int) {
	on, cards := s.tasks[part], s.version(version)
	g := on.taskGrid
	corner := ""
	if s.Versions > 1 {
		corner = s.Lang.Say("worksheet.version", "version", version+1)
	}
	s.drawHead(page, corner, s.width()-g.code)
	s.drawNameAndDate(page, s.width()-g.code)
	if code := s.code(version); code != nil && g.code > 0 {
		drawCode(page, paper.Margin+s.width()-g.code+codeMargin, paper.Margin, g.code-codeMargin, code)
	}
	above, _ := s.texts(g, cards[0])
	drawParagraph(page, paper.Margin, rulesTop, s.width()-g.code, g.rules, g.rulesLeading(), math.MaxInt, above)
	pitch := min((s.bottom()-g.top+rowGap)/float64(g.rows), g.height()+4*rowGap)
	for place := range on.count {
		i := on.first + place
		left := paper.Margin + float64(place%g.columns)*(g.columnWidth+columnGap)
		s.drawTask(page, g, left, g.top+float64(place/g.columns)*pitch, i+1, cards[i])
	}
	s.drawFoot(page, part, len(s.tasks))
}

func (s Sheet) drawNameAndDate(page *paper.Page, width float64) {
	field := func(key string, from, to float64) {
		end := page.Text(from, nameBaseline, bodyFont, s.Lang.Say(key)) + 2
		page.Line(end, nameBaseline+0.6, to-end, 0, thinStroke)
	}
	split := paper.Margin + width*0.66
	field("worksheet.name", paper.Margin, split-6)
	field("worksheet.date", split, paper.Margin+width)
}

// drawTask centres a card in the column that starts at left.
func (s Sheet) drawTask(page *paper.Page, g taskGrid, left, top float64, number int, c Card) {
	cell := min(g.side, max(g.largest*float64(c.Order), s.leastSide(c))) / float64(c.Order)
	side := cell * float64(c.Order)
	x, y := left+(g.columnWidth-side)/2, top+g.heading
	s.drawHeading(page, g.label, x, y-g.clearance, side, number, c)
	drawLines(page, x, y, cell, c.Order, 0.7)
	font := paper.Font{Size: cell * min(0.44, 0.8/c.widest), Bold: true}
	c.cells(func(at magic.Cell, given, _ string) { drawNumber(page, x, y, cell, at, font, given) })
	if _, caption := s.texts(g, c); caption != "" {
		// The caption may pass the square's edges, but not its column's.
		width := min(g.columnWidth, max(side, g.caption.MathsWidth(caption)/float64(g.captionLines)*1.15))
		drawParagraph(page, left+(g.columnWidth-width)/2, y+side+1.5, width, g.caption, g.leading, g.captionLines, caption)
	}
	const ruling = 8.0
	for down := ruling; down <= g.room; down += ruling {
		page.Line(left, top+g.height()-g.room+down-1, g.columnWidth, 0, thinStroke/2)
	}
}

// drawHeading writes a task's number and level on the left, and its label on the right.
func (s Sheet) drawHeading(page *paper.Page, font paper.Font, x, baseline, side float64, number int, c Card) {
	end := page.Text(x, baseline, cornerFont, strconv.Itoa(number)+".")
	if !s.Has(class.NoLevels) {
		end = page.Text(end+2, baseline, smallFont, c.Level)
	}
	blank := 0.0
	if c.Asks {
		blank = min(14, side/4)
	}
	font.Size *= min(1, (x+side-blank-end-2)/font.MathsWidth(c.Label))
	end = page.Maths(x+side-blank-font.MathsWidth(c.Label), baseline, font, c.Label)
	if c.Asks {
		page.Line(end+1, baseline+0.4, blank-1, 0, thinStroke)
	}
}
