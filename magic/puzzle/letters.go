package puzzle

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

type lettersRules struct{ filling }

func (lettersRules) offer(s Spec) offer {
	o := fillRules{}.offer(s)
	if s.Level > Easy {
		o.kind = Signed
	}
	return o
}

// set adds letters to a puzzle of unlisted numbers. The coefficients of each letter
// make a magic square of their own, so the sum of the squares is magic too.
func (lettersRules) set(g *Generator, p *sketch) bool {
	if !(fillRules{}).set(g, p) {
		return false
	}
	order := g.spec.Order
	p.expressions = algebra.GridOf(p.Solution)
	for _, letter := range [...]string{Easy: "x", Medium: "x", Hard: "ab"}[p.Level] {
		least := g.dice.pick(0, 1, 1, 2)
		if p.Level > Easy {
			least = g.dice.pick(-2, -1, -1)
		}
		step := g.dice.pick(1, 1, 2)
		for i, count := range smallSquare(order, g.dice) {
			e, _ := p.expressions.At(i/order, i%order)
			term := algebra.Term{Coefficient: magic.Int(least + step*int64(count)), Letter: letter}
			p.expressions.Set(i/order, i%order, e.Add(term.Expr()))
		}
	}
	made := g.finished(p)
	_, plainSum := made.Sum().Number()
	return !plainSum && slices.Equal(made.Clues.Expressions().Letters(), p.expressions.Letters())
}

// smallSquare returns a magic square of numbers from 0 to 3 at most, with repeats.
func smallSquare(order int, d *dice) []int {
	cells := make([]int, order*order)
	if order == 3 {
		for i, rank := range loShu(d) {
			cells[i] = rank / 3
		}
		return cells
	}
	// Each layer has a 1 once in every line. About one shuffle in six suits the diagonals.
	for layers, tries := 0, 0; layers < 3 && tries < mostAttempts; tries++ {
		cols, down, up := d.shuffled(order), 0, 0
		for row, col := range cols {
			if row == col {
				down++
			}
			if row+col == order-1 {
				up++
			}
		}
		if down == 1 && up == 1 {
			layers++
			for row, col := range cols {
				cells[row*order+col]++
			}
		}
	}
	return cells
}
