package fill

import (
	"cmp"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/magic"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// Title implements activity.Activity.
func (p *Puzzle) Title(lang words.Lang) string { return p.title(lang) }

// Card implements activity.Activity.
func (p *Puzzle) Card(lang words.Lang) activity.Card {
	label := func(sum *magic.Number) string {
		text := ""
		if sum != nil {
			text = p.quantity(lang, *sum)
		}
		return strings.TrimSpace(lang.Say(p.productKey("worksheet.sum"), "sum", text))
	}
	key := cmp.Or(p.solution, p.Clues)
	card := activity.Card{
		Instruction: lang.Say(p.productKey("worksheet.rules")), Caption: p.caption(lang),
		Label: label(p.Rule.Sum), Asks: p.Rule.Sum == nil, Order: p.order(),
		Cell: func(c magic.Cell) (given, answer string) { return p.text(lang, p.Clues, c), p.text(lang, key, c) },
	}
	if p.solution != nil {
		card.Answer = label(new(p.lines(p.solution).Total(magic.Line{}).Value))
		card.Correction = func() []string { return p.correction(lang) }
	}
	return card
}

// caption says which numbers to use, unless they have to be worked out.
func (p *Puzzle) caption(lang words.Lang) string {
	if p.unlisted() {
		return ""
	}
	return lang.PuzzleNumbers(p.order(), p.Rule.Numbers, p.Style)
}

// correction is the hints, one after the other.
func (p *Puzzle) correction(lang words.Lang) (steps []string) {
	for grid, sumTold := p.Clues.Clone(), false; grid.Blanks() > 0; {
		left := grid.Blanks()
		for _, d := range solve.Hint(grid, p.Rule, p.solution, p.several) {
			if !d.FindsSum() || !sumTold {
				steps = append(steps, p.explanation(lang, d))
			}
			if sumTold = sumTold || d.FindsSum(); d.Fills() {
				grid.Set(d.Cell.Row, d.Cell.Col, d.Value)
			}
		}
		if grid.Blanks() == left {
			break
		}
	}
	return steps
}
