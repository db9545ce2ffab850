package puzzle

import (
	"cmp"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

type fillRules struct{ filling }

func (fillRules) offer(s Spec) offer {
	return offer{hidesSum: s.ranksByComparing() && s.Level > Easy, takesBlanks: true}
}

func (fillRules) variant(p *Puzzle) string {
	if p.Solution == nil {
		return ""
	}
	for c := range magic.Cells(p.Clues.Order()) {
		if p.Manner().Entry(p.solutionAt(c)).Power == nil {
			return ""
		}
	}
	return "powers"
}

func (fillRules) set(g *Generator, p *sketch) bool {
	digs := 1
	if g.spec.Unlisted || g.spec.Blanks != 0 { // these miss their level more often, and a square costs more than a dig
		digs = 4
	}
	for range digs {
		p.Clues = p.Solution.Clone()
		g.dig(p, p.Level, nil)
		if p.Clues.Blanks() >= cmp.Or(g.spec.Blanks, fewestBlanks(g.spec.Order)) && g.isOfItsLevel(p) && p.hasOneSolution() {
			return true
		}
	}
	return false
}

// fewestBlanks is close to the most that last blanks alone can fill.
func fewestBlanks(order int) int { return 2*order - 1 }

// blanksRange holds the counts that digging reaches at the spec's level within a few dozen attempts.
func (s Spec) blanksRange() (fewest, most int) {
	n, hidden := s.Order, 0
	if s.HideSum {
		hidden = 1
	}
	switch {
	case s.Level == Easy && n <= 4:
		return 1, 2*n - hidden
	case s.Level == Easy:
		return 1, 2*n + 1 - hidden
	case n == 3 && s.Level == Medium:
		return 6 - 2*hidden, 7 - hidden
	case n == 3:
		return 5, 7 - hidden
	case s.Unlisted && n == 4:
		return 6, 7
	case s.Unlisted:
		return 2*n - 1, 2 * n
	}
	counts := listedBlanks[n][s.Level-Medium]
	return counts[0], counts[1]
}

// listedBlanks gives the fewest and most blanks, medium then hard, when the numbers are listed.
var listedBlanks = map[int][2][2]int{
	4: {{6, 10}, {9, 11}},
	5: {{8, 14}, {12, 15}},
	6: {{9, 18}, {14, 19}},
	7: {{10, 21}, {16, 23}},
	8: {{12, 24}, {17, 26}},
}

func (g *Generator) isOfItsLevel(p *sketch) bool {
	level, err := Grade(p.Clues, p.Rule)
	if err == nil && g.comparesTwice(p) {
		level = Hard
	}
	return err == nil && level == p.Level
}

// comparesTwice tells hard from medium where there is no harder deduction than comparing two lines.
func (g *Generator) comparesTwice(p *sketch) bool {
	if !g.spec.ranksByComparing() {
		return false
	}
	e := solve.NewExplainer(p.Clues, p.Rule)
	first, _ := e.Next()
	second, _ := e.Next()
	return first.Kind == solve.ByComparing && second.Kind == solve.ByComparing
}

// dig blanks cells in a random order, sparing those listed and each one that the level could not get back.
func (g *Generator) dig(p *sketch, level Level, spared []int) {
	order := g.spec.Order
	wanted := cmp.Or(g.spec.Blanks, order*order)
	if order == 3 && g.spec.Blanks == 0 { // too few 3×3 puzzles have no clue to spare
		wanted = fewestBlanks(order) + g.dice.below(3)
	}
	for _, i := range g.dice.shuffled(order * order) {
		cell := cellAt(i, order)
		x, _ := p.Clues.At(cell.Row, cell.Col)
		p.Clues.Clear(cell.Row, cell.Col)
		if slices.Contains(spared, i) || !deduces(p, level, cell) || level == Medium && g.comparesTwice(p) {
			p.Clues.Set(cell.Row, cell.Col, x)
		} else if wanted--; wanted == 0 {
			return
		}
	}
}

// deduces can stop at cell: the puzzle could be finished from there before cell was blanked.
func deduces(p *sketch, level Level, cell magic.Cell) bool {
	e := solve.NewExplainer(p.Clues, p.Rule)
	for {
		d, ok := e.Next()
		if !ok || levelOf(d) > level || takesLongRoot(d) {
			return false
		}
		if d.Fills() && d.Cell == cell {
			return true
		}
	}
}
