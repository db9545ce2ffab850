package solve

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// A Lettered is a grid with letters, taken as far as algebra goes.
type Lettered struct {
	// Algebra is the answer in letters. It is nil where the letters merely name
	// blanks, and the rule asks for products or restricts the numbers.
	Algebra *algebra.Result
	// Clues is set if no letter is left free. Give it to New with the same rule, which
	// then decides the answer. If it is nil, Algebra is the answer, and the rule is Any.
	Clues *magic.Grid

	given *algebra.Grid
}

// WithLetters applies a rule to a grid with letters. Its error is a *RuleError or an *algebra.LimitError.
func WithLetters(grid *algebra.Grid, rule Rule) (*Lettered, error) {
	l := &Lettered{given: grid}
	restricted := rule.Numbers.kind != KindUnset && rule.Numbers.kind != KindAny
	if (rule.Product || restricted) && grid.OnlyNames() {
		l.Clues, _ = grid.Numbers()
		return l, nil
	}
	if rule.Product {
		return nil, &RuleError{Code: ProductOfLetters}
	}
	var sum *algebra.Expr
	if rule.Sum != nil {
		sum = new(algebra.Const(*rule.Sum))
	}
	var err error
	if l.Algebra, err = algebra.Complete(grid, sum); err != nil {
		return nil, err
	}
	if l.Algebra.Verdict != algebra.Never && len(l.Algebra.Free) == 0 {
		l.Clues, _ = grid.Substitute(l.Algebra.Letters).Numbers()
	}
	return l, nil
}

// Letters returns the values that the square gives to its letters. Where they merely name
// blanks they are read from solution, which completes Clues or is nil.
func (l *Lettered) Letters(solution *magic.Grid) algebra.Values {
	switch {
	case l.Algebra != nil && l.Algebra.Verdict != algebra.Never:
		return l.Algebra.Letters
	case solution != nil:
		return l.given.NamesIn(solution)
	}
	return algebra.Values{}
}

// Steps returns the steps that algebra contributes. If there are Clues, they end when the last letter
// is found, and an Explainer goes on from the grid returned; otherwise that grid is nil.
func (l *Lettered) Steps() ([]algebra.Step, *magic.Grid) {
	switch {
	case l.Algebra == nil:
		return nil, l.Clues
	case l.Clues == nil:
		return l.Algebra.Steps, nil
	}
	steps := l.Algebra.Steps
	unsettled := func(letter rune) bool { return !slices.Contains(l.Algebra.Added, letter) }
	last := slices.IndexFunc(steps, func(step algebra.Step) bool { return !slices.ContainsFunc(step.Grid.Letters(), unsettled) })
	from, _ := steps[last].Grid.Numbers()
	return steps[:last+1], from
}

// General returns every completion of clues at once, in letters, if the result
// of their search is infinitely many squares of sums. It returns nil otherwise,
// and for a grid past the limits of package algebra.
func General(clues *magic.Grid, r Result) *algebra.Result {
	if !r.Infinite || r.Rule.Product || r.Rule.Numbers.kind != KindAny || clues.Order() > algebra.MaxOrder {
		return nil
	}
	l, err := WithLetters(algebra.GridOf(clues), r.Rule)
	if err != nil {
		return nil
	}
	return l.Algebra
}
