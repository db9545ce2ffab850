package worksheet

import (
	"math"
	"strconv"
	"strings"

	"magicsquare/app/internal/paper"
)

// A page of worked corrections, in millimetres.
const (
	stepColumns = 2
	stepIndent  = 5.0
)

var stepFont = paper.Font{Size: 3.3}

// A stepLine is one line of a column.
type stepLine struct {
	number, text string // number is on the first line of a step
	heading      bool
	baseline     float64
}

func (s Sheet) stepWidth() float64 { return (s.width()+columnGap)/stepColumns - columnGap }

// arrangeSteps flows the corrections into columns. A step stays whole, and a heading stays with its first step.
func (s Sheet) arrangeSteps() (columns [][]stepLine) {
	y := math.Inf(1)
	height := func(lines []stepLine) (total float64) {
		for _, line := range lines {
			total += leadingOf(line)
		}
		return total
	}
	for i, c := range s.Cards {
		if c.Correction == nil {
			continue
		}
		lines := []stepLine{{text: s.keyLabel(i), heading: true}}
		for number, step := range c.Correction() {
			first := len(lines)
			for _, text := range paper.Wrap(step, s.stepWidth()-stepIndent, stepFont.MathsWidth) {
				lines = append(lines, stepLine{text: text})
			}
			lines[first].number = strconv.Itoa(number+1) + "."
			if y+height(lines) > s.bottom()-2 {
				columns, y = append(columns, nil), legendTop
			}
			for _, line := range lines {
				y += leadingOf(line)
				line.baseline = y - (leadingOf(line)-stepFont.Size)/2
				columns[len(columns)-1] = append(columns[len(columns)-1], line)
			}
			lines, y = nil, y+1
		}
	}
	return columns
}

func leadingOf(line stepLine) float64 {
	if line.heading || strings.Contains(line.text, "/") {
		return 7
	}
	return 4.4
}

func (s Sheet) drawSteps(page *paper.Page, part int) {
	s.drawHead(page, s.Lang.Say("worksheet.key.steps"), s.width())
	columns := s.steps[(part-s.key.pages)*stepColumns:]
	for i, lines := range columns[:min(len(columns), stepColumns)] {
		x := paper.Margin + float64(i)*(s.stepWidth()+columnGap)
		for _, line := range lines {
			if line.heading {
				page.Text(x, line.baseline, paper.Font{Size: bodyFont.Size, Bold: true}, line.text)
				continue
			}
			page.Text(x, line.baseline, smallFont, line.number)
			page.Maths(x+stepIndent, line.baseline, stepFont, line.text)
		}
	}
	s.drawFoot(page, part, s.keyPages())
}
