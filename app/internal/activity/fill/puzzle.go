// Package fill is the activity of filling the blanks of a grid.
package fill

import (
	"sort"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// A Puzzle is a grid with blanks and its rule. A survey works out the rest.
type Puzzle struct {
	Clues *magic.Grid
	Rule  solve.Rule
	Style magic.Style

	powers    notation.Powers // the clues that were written so
	title     phrase.Phrase
	easy      bool        // so its maker says
	solution  *magic.Grid // one of them; nil if none was found
	unique    bool
	several   bool
	sumIsSure bool          // every solution has the same sum
	longest   int           // characters in an entry
	flaw      phrase.Phrase // why it cannot be played
}

// Playable reports whether there is something to fill in, and no proof that it cannot be done.
func (p *Puzzle) Playable() bool { return p.flaw == nil }

// Rules tells the learner what is asked, or why nothing can be.
func (p *Puzzle) Rules(lang words.Lang) string {
	rules := lang.PuzzleRules(p.order(), p.Rule, p.Style)
	if p.unlisted() {
		rules = lang.PuzzleInstruction(&puzzle.Puzzle{Clues: p.Clues, Solution: p.solution, Rule: p.Rule, Style: p.Style})
	}
	if p.several {
		rules += " " + lang.Say("practice.several")
	}
	return rules
}

// unlisted reports whether the numbers need no word: there is one solution among them all.
func (p *Puzzle) unlisted() bool { return p.unique && p.Rule.Numbers.Kind() == solve.KindAny }

func (p *Puzzle) order() int { return p.Clues.Order() }

func (p *Puzzle) cells() []magic.Cell {
	cells := make([]magic.Cell, p.order()*p.order())
	for i := range cells {
		cells[i] = magic.Cell{Row: i / p.order(), Col: i % p.order()}
	}
	return cells
}

func (p *Puzzle) isClue(c magic.Cell) bool {
	_, given := p.Clues.At(c.Row, c.Col)
	return given
}

func (p *Puzzle) blanks() []magic.Cell {
	var blanks []magic.Cell
	for _, c := range p.cells() {
		if !p.isClue(c) {
			blanks = append(blanks, c)
		}
	}
	return blanks
}

// allowance returns how many times x may stand in the square.
func (p *Puzzle) allowance(x magic.Number) int {
	numbers := p.Rule.Numbers
	count := numbers.Len(p.order())
	switch {
	case numbers.Kind() == solve.KindWhole && !x.IsInt():
		return 0
	case count == 0:
		return p.order() * p.order()
	}
	return sort.Search(count, func(i int) bool { return numbers.At(i).Cmp(x) > 0 }) -
		sort.Search(count, func(i int) bool { return numbers.At(i).Cmp(x) >= 0 })
}

// Keys lists those that the puzzle needs beyond a number's.
func (p *Puzzle) Keys() []string {
	if len(p.powers) > 0 {
		return []string{"^"}
	}
	return nil
}

// Number writes x for a tile, an entry or a total: among products, as a power of the clues' base if it is one.
func (p *Puzzle) Number(lang words.Lang, x magic.Number) string {
	if power, ok := typed.AsPower(x, p.powers); ok && p.Rule.Product {
		return lang.Power(power)
	}
	return lang.Number(x, p.Style)
}

// quantity is Number for a sentence.
func (p *Puzzle) quantity(lang words.Lang, x magic.Number) string {
	if text := p.Number(lang, x); text != lang.Number(x, p.Style) {
		return text
	}
	return lang.Quantity(x, p.Style)
}

// text writes a cell of a grid that has the clues, or returns "" for a blank.
func (p *Puzzle) text(lang words.Lang, grid *magic.Grid, c magic.Cell) string {
	x, filled := grid.At(c.Row, c.Col)
	if power, ok := p.powers[c]; ok {
		return lang.Power(power)
	} else if filled {
		return p.Number(lang, x)
	}
	return ""
}

func (p *Puzzle) lines(t magic.Table) board.Lines {
	return board.Lines{Table: t, Style: p.Style, Product: p.Rule.Product}
}

// target returns what every line must make, told to the learner or not, where only one value will do.
func (p *Puzzle) target() (total magic.Number, known bool) {
	switch {
	case p.Rule.Sum != nil:
		return *p.Rule.Sum, true
	case p.sumIsSure:
		return p.lines(p.solution).Total(magic.Line{}).Value, true
	}
	return total, false
}

// productKey picks the sentence for products where the puzzle is about them.
func (p *Puzzle) productKey(key string) string {
	if p.Rule.Product {
		return key + ".product"
	}
	return key
}
