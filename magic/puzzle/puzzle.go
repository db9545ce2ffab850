package puzzle

import (
	"maps"
	"slices"
	"sort"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// A Puzzle is a task on a grid. It is a plain value, which its methods never change.
type Puzzle struct {
	Task Task
	// Clues is what the learner is shown, and Solution the finished square: for Judge and Mend, as it was before
	// anything was spoilt. Only a Survey that is Unsure may leave Solution nil.
	Clues, Solution *notation.Written
	// Rule is all that the learner is told. It has no Total if that is hidden.
	Rule solve.Rule
	// Values are those of the letters to find.
	Values algebra.Values

	Level  Level
	Graded bool // Level is known
	// Seed makes this puzzle again, given the same spec at this Level.
	Seed uint64

	// Several says that there are other solutions, and Unsure that there may be. Any of them is then right.
	Several, Unsure bool
}

// Unique reports whether Solution is the only one.
func (p *Puzzle) Unique() bool { return !p.Several && !p.Unsure }

// TellsNumbers reports whether the learner needs to be told which numbers to use.
func (p *Puzzle) TellsNumbers() bool { return !p.Unique() || p.Rule.Numbers.Kind() != solve.KindAny }

// Manner says how to write what is worked out.
func (p *Puzzle) Manner() notation.Manner { return p.Clues.Manner(p.Rule.Product) }

// Sum returns the sum or product that the lines of Solution share, whether or not the learner is told it.
func (p *Puzzle) Sum() (sum algebra.Expr) {
	if p.Solution != nil {
		sum, _ = p.Solution.Total(magic.Line{}, p.Rule.Product)
	} else if total := p.Rule.Total(); total != nil {
		sum = *total
	}
	return sum.Substitute(p.Values)
}

// Total returns the sum or product of the clues on a line.
func (p *Puzzle) Total(line magic.Line) algebra.Expr {
	total, _ := p.Clues.Total(line, p.Rule.Product)
	return total
}

// Unknowns lists the letters whose values are to be found, in alphabetical order.
func (p *Puzzle) Unknowns() []rune { return slices.Sorted(maps.Keys(p.Values)) }

// IsMagic reports whether the grid shown is a magic square as it stands.
func (p *Puzzle) IsMagic() bool {
	first := p.Total(magic.Line{})
	return p.Blanks() == nil && !slices.ContainsFunc(p.lines(), func(line magic.Line) bool { return !p.Total(line).Equal(first) })
}

// Blanks lists the cells that have no clue, in reading order.
func (p *Puzzle) Blanks() (blanks []magic.Cell) {
	for c := range magic.Cells(p.Clues.Order()) {
		if _, given := p.Clues.Entry(c); !given {
			blanks = append(blanks, c)
		}
	}
	return blanks
}

// Allowance returns how many times the rule lets x stand in the square.
func (p *Puzzle) Allowance(x magic.Number) int {
	numbers, order := p.Rule.Numbers, p.Clues.Order()
	count := numbers.Len(order)
	switch {
	case numbers.Kind() == solve.KindWhole && !x.IsInt():
		return 0
	case count == 0:
		return order * order
	}
	return sort.Search(count, func(i int) bool { return numbers.At(i).Cmp(x) > 0 }) -
		sort.Search(count, func(i int) bool { return numbers.At(i).Cmp(x) >= 0 })
}

func (p *Puzzle) lines() []magic.Line { return magic.Lines(p.Clues.Order()) }

// solutionAt returns what Solution has in a cell.
func (p *Puzzle) solutionAt(c magic.Cell) algebra.Expr {
	e, _ := p.Solution.Entry(c)
	return e.Value
}

// readOff starts a step that is read off a grid.
func (p *Puzzle) readOff(kind solve.StepKind, grid *notation.Written, lines ...magic.Line) solve.Step {
	return solve.Step{Kind: kind, Lines: lines, Grid: grid, Product: p.Rule.Product, Sum: p.Sum()}
}
