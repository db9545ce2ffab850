package puzzle

import (
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// A sketch is a puzzle while it is being made, in plain numbers.
type sketch struct {
	// With expressions, Clues and Solution hold what the cells come to with values, and 0 for any other letter.
	Clues, Solution *magic.Grid
	Rule            solve.Rule
	Level           Level

	expressions *algebra.Grid // the whole square, if it has letters
	values      algebra.Values
	manner      notation.Manner
}

// finished writes the sketch out.
func (g *Generator) finished(s *sketch) *Puzzle {
	order := s.Clues.Order()
	written := func(numbers *magic.Grid) *notation.Written {
		w := &notation.Written{Grid: magic.NewGrid(order), Style: s.manner.Style}
		for c := range magic.Cells(order) {
			x, filled := numbers.At(c.Row, c.Col)
			value := algebra.Const(x)
			if s.expressions != nil {
				value, _ = s.expressions.At(c.Row, c.Col)
			}
			if filled {
				w.Set(c, s.manner.Entry(value))
			}
		}
		return w
	}
	p := &Puzzle{Task: g.spec.Task, Clues: written(s.Clues), Solution: written(s.Solution), Rule: s.Rule, Values: s.values, Level: s.Level, Graded: true, Seed: g.seed}
	if p.Rule.Sum != nil {
		p.Rule = p.Rule.WithTotal(p.Sum())
	}
	return p
}

// tellSum puts the solution's sum in the rule.
func (s *sketch) tellSum() {
	total, _ := (&notation.Written{Grid: s.Solution}).Total(magic.Line{}, s.Rule.Product)
	s.Rule = s.Rule.WithTotal(total)
}

// raise takes the numbers for exponents: a square of powers is made and graded as the square of those.
func (s *sketch) raise(base int64) {
	power := func(exponent magic.Number) magic.Number {
		times, _ := exponent.Int64()
		x := magic.Int(1)
		for range max(times, -times) {
			x = x.Mul(magic.Int(base))
		}
		if times < 0 {
			return magic.Int(1).Div(x)
		}
		return x
	}
	s.manner = notation.Manner{Style: magic.Fractions, Base: magic.Int(base)}
	s.Clues, s.Solution, s.Rule.Product = mapped(s.Clues, power), mapped(s.Solution, power), true
	if s.Rule.Sum != nil {
		s.tellSum()
	}
	if s.Rule.Numbers.Len(s.Clues.Order()) > 0 {
		values := valuesOf(s.Rule.Numbers, s.Clues.Order())
		for i, x := range values {
			values[i] = power(x)
		}
		s.Rule.Numbers = solve.List(values...)
	}
}

// hasOneSolution asks the exact search, which shares no reasoning with the deductions.
func (s *sketch) hasOneSolution() bool {
	const ampleWork = 100 * solve.Slice
	result, err := solve.Complete(s.Clues, s.Rule, nil, ampleWork)
	return err == nil && result.Unique() && result.Solutions[0].Equal(s.Solution)
}
