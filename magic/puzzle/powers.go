package puzzle

import (
	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// A square of powers is made, graded and explained as the square of its exponents.

// raise takes the puzzle's numbers for exponents.
func (p *Puzzle) raise(base int) {
	p.Base, p.Style = base, magic.Fractions
	p.Clues, p.Solution = mapped(p.Clues, p.power), mapped(p.Solution, p.power)
	p.Rule = mappedRule(p.Rule, p.Clues.Order(), p.power)
	p.Rule.Product = true
}

func (p *Puzzle) power(exponent magic.Number) magic.Number {
	x := magic.Int(1)
	count, _ := exponent.Abs().Int64()
	for range count {
		x = x.Mul(magic.Int(int64(p.Base)))
	}
	if exponent.Sign() < 0 {
		return magic.Int(1).Div(x)
	}
	return x
}

// Exponent returns the whole number to which Base is raised to make x, if there is one.
func (p *Puzzle) Exponent(x magic.Number) (exponent int, ok bool) {
	if p.Base < 2 || x.Sign() <= 0 {
		return 0, false
	}
	one, sign := magic.Int(1), 1
	if x.Cmp(one) < 0 {
		x, sign = one.Div(x), -1
	}
	for ; x.IsInt() && !x.Equal(one); exponent += sign {
		x = x.Div(magic.Int(int64(p.Base)))
	}
	return exponent, x.IsInt()
}

// exponents undoes raise, for a grid of the puzzle's powers.
func (p *Puzzle) exponents(grid *magic.Grid) (*magic.Grid, solve.Rule) {
	exponentOf := func(x magic.Number) magic.Number {
		exponent, _ := p.Exponent(x)
		return magic.Int(int64(exponent))
	}
	return mapped(grid, exponentOf), mappedRule(p.Rule, grid.Order(), exponentOf)
}

func mappedRule(rule solve.Rule, order int, f func(magic.Number) magic.Number) solve.Rule {
	result := solve.Rule{Numbers: rule.Numbers}
	if rule.Sum != nil {
		result.Sum = new(f(*rule.Sum))
	}
	if rule.Numbers.Len(order) > 0 {
		values := valuesOf(rule.Numbers, order)
		for i, x := range values {
			values[i] = f(x)
		}
		result.Numbers = solve.List(values...)
	}
	return result
}
