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
			text = lang.Quantity(*sum, p.Style)
		}
		return strings.TrimSpace(lang.Say(p.productKey("worksheet.sum"), "sum", text))
	}
	key := cmp.Or(p.solution, p.Clues)
	text := func(grid *magic.Grid, c magic.Cell) string {
		if x, filled := grid.At(c.Row, c.Col); filled {
			return lang.Number(x, p.Style)
		}
		return ""
	}
	card := activity.Card{
		Instruction: lang.Say(p.productKey("worksheet.rules")), Caption: p.numbersRule(lang),
		Label: label(p.Rule.Sum), Asks: p.Rule.Sum == nil, Order: p.order(),
		Cell: func(c magic.Cell) (given, answer string) { return text(p.Clues, c), text(key, c) },
	}
	if p.solution != nil {
		card.Answer = label(new(p.lines(p.solution).Total(magic.Line{}).Value))
	}
	return card
}

// numbersRule is the part of the rules that says which numbers to use.
func (p *Puzzle) numbersRule(lang words.Lang) string {
	return strings.TrimSuffix(lang.PuzzleRules(p.order(), solve.Rule{Numbers: p.Rule.Numbers}, p.Style), " "+lang.Say("puzzle.rule.sum.hidden"))
}
