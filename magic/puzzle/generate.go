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

// A Puzzle is a grid with blanks, and the rule under which it has one solution.
type Puzzle struct {
	Clues, Solution *magic.Grid
	// Rule is all that the learner is told. Its Sum is nil if hidden.
	Rule  solve.Rule
	Style magic.Style
	Level Level
	// Seed makes this puzzle again, given the same spec at this Level.
	Seed uint64
}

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
	puzzle   *Puzzle
	err      error
}

// NewGenerator does no work yet. Run reports a spec that is not offered.
func NewGenerator(spec Spec, seed uint64) *Generator {
	if spec.Kind == "" {
		spec.Kind = Normal
	}
	// Otherwise the levels of one seed would give away each other's solution.
	salts := []int{spec.Order, kindSalts[spec.Kind], int(spec.Level)}
	if spec.HideSum {
		salts = append(salts, 1)
	}
	return &Generator{spec: spec, seed: seed, dice: newDice(seed, salts...), err: spec.Check()}
}

// Run makes at most budget attempts, each a few milliseconds at worst. It returns nil
// and no error if it must be called again. The budget has no bearing on the result.
func (g *Generator) Run(budget int) (*Puzzle, error) {
	for ; budget > 0 && g.puzzle == nil && g.err == nil; budget-- {
		g.puzzle = g.attempt()
		if g.attempts++; g.puzzle == nil && g.attempts == mostAttempts {
			g.err = &Error{Code: GaveUp, Limit: mostAttempts}
		}
	}
	return g.puzzle, g.err
}

func (g *Generator) attempt() *Puzzle {
	p := g.filledSquare()
	if p == nil {
		return nil
	}
	g.dig(p)
	if p.Clues.Blanks() < fewestBlanks(g.spec.Order) {
		return nil
	}
	if level, err := Grade(p.Clues, p.Rule); err != nil || level != p.Level || !hasOneSolution(p) {
		return nil
	}
	return p
}

// fewestBlanks is close to the most that last blanks alone can fill.
func fewestBlanks(order int) int { return 2*order - 1 }

// filledSquare returns a puzzle that has no blanks yet, or nil.
func (g *Generator) filledSquare() *Puzzle {
	order := g.spec.Order
	p := &Puzzle{Level: g.spec.Level, Seed: g.seed}
	var sum magic.Number
	if g.spec.Kind == Products {
		p.Solution, sum = productSquare(order, g.dice), magic.Int(1)
		values := make([]magic.Number, order*order)
		for i := range values {
			values[i], _ = p.Solution.At(i/order, i%order)
		}
		for _, x := range values[:order] {
			sum = sum.Mul(x)
		}
		p.Rule = solve.Rule{Numbers: solve.List(values...), Product: true}
	} else {
		ranks := randomSquare(order, g.dice)
		if ranks == nil {
			return nil
		}
		p.Solution, p.Rule.Numbers = magic.NewGrid(order), pickNumbers(g.spec, g.dice)
		for i, rank := range ranks {
			p.Solution.Set(i/order, i%order, p.Rule.Numbers.At(rank))
		}
		sum, _ = magic.Line{}.Sum(p.Solution)
	}
	if !g.spec.HideSum {
		p.Rule.Sum = &sum
	}
	p.Clues, p.Style = p.Solution.Clone(), styleOf(g.spec.Kind, p.Rule.Numbers)
	return p
}

// dig blanks cells in a random order, sparing each one that the level could not get back.
func (g *Generator) dig(p *Puzzle) {
	order := g.spec.Order
	wanted := order * order
	if order == 3 { // too few 3×3 puzzles have no clue to spare
		wanted = fewestBlanks(order) + g.dice.below(3)
	}
	for _, i := range g.dice.shuffled(order * order) {
		cell := magic.Cell{Row: i / order, Col: i % order}
		x, _ := p.Clues.At(cell.Row, cell.Col)
		p.Clues.Clear(cell.Row, cell.Col)
		if !deduces(p, cell) {
			p.Clues.Set(cell.Row, cell.Col, x)
		} else if wanted--; wanted == 0 {
			return
		}
	}
}

// deduces can stop at cell: the puzzle could be finished from there before cell was blanked.
func deduces(p *Puzzle, cell magic.Cell) bool {
	e := solve.NewExplainer(p.Clues, p.Rule)
	for {
		d, ok := e.Next()
		if !ok || levelOf(d) > p.Level || takesLongRoot(d) {
			return false
		}
		if d.Fills() && d.Cell == cell {
			return true
		}
	}
}
