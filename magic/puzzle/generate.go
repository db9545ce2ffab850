package puzzle

import (
	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// Version goes up whenever a spec and a seed come to give another puzzle or set.
// Store it beside a seed.
const Version = 1

// mostAttempts is far above what any offered spec needs.
const mostAttempts = 1000

// Generate returns the puzzle of a spec and a seed. Its error is an *Error.
func Generate(spec Spec, seed uint64) (*Puzzle, error) {
	return NewGenerator(spec, seed).Run(mostAttempts)
}

// A Generator is Generate in slices.
type Generator struct {
	spec     Spec
	seed     uint64
	dice     *dice
	attempts int
	sketch   *sketch
	puzzle   *Puzzle
	err      error

	uneven   []int64 // the weights of the spec's own numbers, unless they are evenly spaced
	arranged []int   // a square of those, kept because one can be hard to find
}

// NewGenerator does no work yet. Run reports a spec that is not offered.
func NewGenerator(spec Spec, seed uint64) *Generator {
	spec = spec.settled()
	// Otherwise the levels of one seed would give away each other's solution.
	salts := []int{spec.Order, spec.Kind.row().salt, int(spec.Level)}
	if spec.HideSum {
		salts = append(salts, 1)
	}
	if spec.Unlisted {
		salts = append(salts, 2, spec.Task.row().salt)
	}
	if spec.Blanks != 0 {
		salts = append(salts, 3, spec.Blanks)
	}
	g := &Generator{spec: spec, seed: seed, dice: newDice(seed, salts...), err: spec.Check()}
	if g.err == nil && spec.hasOwnNumbers() {
		if weights := weigh(valuesOf(spec.ownNumbers(), spec.Order)); !isEven(weights) {
			g.uneven = weights
		}
	}
	return g
}

// Run makes at most budget attempts, each a few milliseconds at worst. It returns nil
// and no error if it must be called again. The budget has no bearing on the result.
func (g *Generator) Run(budget int) (*Puzzle, error) {
	for ; budget > 0 && g.puzzle == nil && g.err == nil; budget-- {
		g.sketch = g.attempt()
		g.attempts++
		if g.sketch != nil {
			g.puzzle = g.finished(g.sketch)
		} else if g.attempts == mostAttempts {
			g.err = &Error{Code: GaveUp, Limit: mostAttempts}
			if g.uneven != nil && g.arranged == nil {
				g.err = &Error{Code: NumbersNotFound, Limit: mostAttempts}
			}
		}
	}
	return g.puzzle, g.err
}

func (g *Generator) attempt() *sketch {
	p := g.filledSquare()
	if p == nil || !g.spec.Task.row().set(g, p) {
		return nil
	}
	if g.spec.Kind == Powers {
		p.raise(g.dice.pick(2, 3, 5, 7, 10))
	}
	return p
}

// filledSquare returns a sketch that has no blanks yet, or nil.
func (g *Generator) filledSquare() *sketch {
	p := &sketch{Level: g.spec.Level}
	if g.spec.Kind == Products {
		p.Solution = productSquare(g.spec.Order, g.dice)
		p.Rule = solve.Rule{Numbers: solve.List(cellsOf(p.Solution)...), Product: true}
	} else if p.Solution, p.Rule.Numbers = g.sumSquare(); p.Solution == nil {
		return nil
	}
	if g.spec.Unlisted {
		p.Rule.Numbers = solve.Any()
	}
	if !g.spec.HideSum {
		p.tellSum()
	}
	p.Clues, p.manner.Style = p.Solution.Clone(), styleOf(g.spec.Kind, cellsOf(p.Solution))
	return p
}

// sumSquare returns a square, or nil, and the numbers that it draws on.
func (g *Generator) sumSquare() (*magic.Grid, solve.Numbers) {
	order, numbers := g.spec.Order, g.spec.ownNumbers()
	ranks := g.ranks()
	switch {
	case ranks == nil:
		return nil, numbers
	case g.spec.spreadsNumbers():
		numbers = pickRun(g.spec, spread(ranks, g.dice)+1, g.dice)
	case !g.spec.hasOwnNumbers():
		numbers = pickRun(g.spec, order*order, g.dice)
	}
	cells := make([]magic.Number, len(ranks))
	for i, rank := range ranks {
		cells[i] = numbers.At(rank)
	}
	return gridOf(cells, order), numbers
}

// spreadsNumbers holds where evenly spaced numbers would make one square only, and the learner need not be told them.
func (s Spec) spreadsNumbers() bool {
	return s.Order == 3 && s.Unlisted && s.Kind != Normal && !s.hasOwnNumbers()
}

// attemptsOnASquare lets go of a small square that does not lend itself to the task.
const attemptsOnASquare = 20

func (g *Generator) ranks() []int {
	switch order := g.spec.Order; {
	case g.uneven == nil:
		return randomSquare(order, g.dice)
	case order <= largestTried && g.attempts%attemptsOnASquare == 0:
		g.arranged = tryAll(g.uneven, order, g.dice)
	case g.arranged == nil:
		g.arranged = swapUntilMagic(g.uneven, order, g.dice)
	}
	return g.arranged
}
