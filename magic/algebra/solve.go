package algebra

import (
	"maps"
	"math/big"
	"slices"

	"magicsquare/magic"
)

// maxDigits keeps the work small: solving one equation after another can lengthen fractions quickly.
const maxDigits = 200

// Check finds for which values of its letters the full lines of g have one sum.
// It fills no blank. Its error is a *LimitError.
func Check(g *Grid) (*Result, error) {
	return solveBy(g, nil, (*solver).equation, (*solver).sumOfLine)
}

// Complete fills the blanks of g in terms of its letters, and finds the letters
// that are forced. Blanks that can be chosen freely get new letters, so that a
// grid of numbers is given its general completion. The sum may be nil if it is
// unknown. Its error is a *LimitError.
func Complete(g *Grid, sum *Expr) (*Result, error) {
	r, err := solveBy(g, sum, (*solver).equation, (*solver).sumOfCentre, (*solver).sumOfLine,
		(*solver).lastBlank, (*solver).centre, (*solver).comparing, (*solver).naming)
	if err != nil || g.order != 3 || r.Added != nil {
		return r, err
	}
	// The rules of a 3×3 give a plainer working. Links depend on which letters are left free, so it must end alike.
	plainer, err := solveBy(g, sum, (*solver).equation, (*solver).centreEquation, (*solver).sumOfCentre, (*solver).sumOfLine, (*solver).lastBlank,
		(*solver).centre, (*solver).opposites, (*solver).comparing, (*solver).cornerEquation, (*solver).corner, (*solver).naming)
	if err == nil && maps.EqualFunc(plainer.Letters, r.Letters, Expr.Equal) && plainer.Added == nil {
		return plainer, nil
	}
	return r, nil
}

// Every step keeps the solutions as they are, and naming applies whenever there
// is a blank, so steps alone settle any grid.
type solver struct {
	grid   *Grid
	sum    *Expr
	lines  []LineFacts
	given  []rune
	names  []rune // the given letters that merely name a cell
	added  []rune
	values Values
}

// solveBy takes the first of ways that applies, until none does.
func solveBy(g *Grid, sum *Expr, ways ...func(*solver) *Step) (*Result, error) {
	if g.order < 1 || g.order > MaxOrder {
		return nil, &LimitError{OrderOutOfRange, MaxOrder}
	}
	s := &solver{grid: g.Clone(), sum: sum, given: g.Letters(), names: g.names(), values: Values{}}
	if sum != nil {
		s.given = lettersOf(append(slices.Clone(g.cells), sum))
	}
	r := &Result{Verdict: Always}
	for r.Verdict != Never {
		if !s.readLines() {
			return nil, &LimitError{TooManyDigits, maxDigits}
		}
		if r.Lines == nil {
			r.Lines = s.lines
		}
		var step *Step
		for i := 0; step == nil && i < len(ways); i++ {
			step = ways[i](s)
		}
		switch {
		case step == nil:
			return s.conclude(r), nil
		case step.Kind == Naming && step.Letter == 0:
			return nil, &LimitError{TooManyLetters, len(spareLetters)}
		case step.Kind == Impossible:
			r.Verdict = Never
		}
		s.take(step)
		r.Steps = append(r.Steps, *step)
	}
	r.Grid = s.grid
	return r, nil
}

// readLines reports whether the numbers are still short enough.
func (s *solver) readLines() bool {
	n := s.grid.order
	if slices.ContainsFunc(s.grid.cells, tooLong) {
		return false
	}
	s.lines = make([]LineFacts, 2*n+2)
	for i, line := range magic.Lines(n) {
		facts := LineFacts{Line: line}
		for place := range n {
			c := line.Cell(n, place)
			if e, ok := s.grid.At(c.Row, c.Col); ok {
				facts.Known = append(facts.Known, e)
			}
		}
		facts.Total, facts.Blanks = s.grid.Sum(line)
		s.lines[i] = facts
		if tooLong(&facts.Total) {
			return false
		}
	}
	return true
}

var tooLarge = new(big.Int).Exp(big.NewInt(10), big.NewInt(maxDigits), nil)

func tooLong(e *Expr) bool {
	long := func(t Term) bool {
		if _, _, small := t.Coefficient.Parts(); small {
			return false
		}
		r := t.Coefficient.Rat()
		return r.Num().CmpAbs(tooLarge) >= 0 || r.Denom().Cmp(tooLarge) >= 0
	}
	return e != nil && (long(Term{Coefficient: e.constant}) || slices.ContainsFunc(e.terms, long))
}

func (s *solver) take(step *Step) {
	if s.sum != nil {
		step.Sum = *s.sum
	}
	switch step.Kind {
	case SumOfLine, SumOfCentre:
		s.sum = &step.Value
	case Equation:
		s.replace(step.Letter, step.Value)
	case Naming:
		s.added = append(s.added, step.Letter)
	}
	if step.Fills() {
		s.grid.Set(step.Cell.Row, step.Cell.Col, step.Value)
	}
	step.Grid = s.grid.Clone()
}

func (s *solver) replace(letter rune, value Expr) {
	found := Values{letter: value}
	s.grid = s.grid.Substitute(found)
	if s.sum != nil {
		s.sum = new(s.sum.Substitute(found))
	}
	for other, old := range s.values {
		s.values[other] = old.Substitute(found)
	}
	s.values[letter] = value
}

func (s *solver) conclude(r *Result) *Result {
	r.Grid, r.Letters = s.grid, Values{}
	if s.sum != nil {
		r.Sum = *s.sum
	}
	for _, letter := range s.given {
		if value, forced := s.values[letter]; forced {
			r.Letters[letter], r.Verdict = value, Sometimes
		} else {
			r.Free = append(r.Free, letter)
		}
	}
	for _, letter := range s.added {
		if _, forced := s.values[letter]; !forced {
			r.Added = append(r.Added, letter)
		}
	}
	slices.Sort(r.Added)
	return r
}
