package solve

import (
	"iter"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
)

// lettered is a grid taken as far as algebra goes.
type lettered struct {
	// algebra is nil if there are no letters, or if they only name blanks under a rule that algebra cannot keep.
	algebra *algebra.Result
	// clues and rule are what is left to search. There are no clues if algebra has the answer.
	clues *magic.Grid
	rule  Rule
}

func withLetters(grid *notation.Written, rule Rule) (l lettered, err error) {
	l = lettered{clues: grid.Grid, rule: rule}
	if !grid.HasLetters() && rule.SumInLetters == nil {
		return l, nil
	}
	given, restricted := grid.Expressions(), rule.Numbers.kind != KindUnset && rule.Numbers.kind != KindAny
	switch {
	case (rule.Product || restricted) && given.OnlyNames() && rule.SumInLetters == nil:
		return l, nil
	case rule.Product:
		return l, &RuleError{Code: ProductOfLetters}
	}
	if l.algebra, err = algebra.Complete(given, rule.Total()); err != nil {
		return l, err
	}
	if l.algebra.Verdict == algebra.Never || len(l.algebra.Free) > 0 {
		l.clues = nil
		return l, nil
	}
	l.clues, _ = given.Substitute(l.algebra.Letters).Numbers()
	if sum := rule.SumInLetters; sum != nil {
		l.rule = rule.WithTotal(sum.Substitute(l.algebra.Letters))
	}
	return l, nil
}

// Explain yields the steps that complete a grid, with no search. Where deductions stall, it goes on from
// a solution, unless that is nil or does not keep the grid's numbers; several says that there are others.
// It yields nothing for a grid that Begin would refuse.
func Explain(grid *notation.Written, rule Rule, solution *magic.Grid, several bool) iter.Seq[Step] {
	l, err := withLetters(grid, rule)
	if err != nil || l.clues != nil && refusal(l.clues, l.rule.For(l.clues)) != nil {
		return func(func(Step) bool) {}
	}
	return l.steps(grid, solution, several)
}

func (l lettered) steps(grid *notation.Written, solution *magic.Grid, several bool) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		steps, rest := l.inLetters()
		for _, step := range steps {
			if !yield(stepOfAlgebra(step, grid)) {
				return
			}
		}
		if rest == nil {
			return
		}
		e := NewExplainer(rest, l.rule)
		e.keepBase(grid.Manner(l.rule.Product).Base)
		if solution != nil && keepsCellsOf(solution, rest) {
			e.Follow(solution, several)
		}
		for d, more := e.Next(); more && yield(stepOfDeduction(d, grid)); {
			d, more = e.Next()
		}
	}
}

// inLetters returns the steps of algebra. If there are clues to search, they end once the
// last letter is found, and the numbers that they lead to are returned too.
func (l lettered) inLetters() ([]algebra.Step, *magic.Grid) {
	switch {
	case l.algebra == nil:
		return nil, l.clues
	case l.clues == nil:
		return l.algebra.Steps, nil
	}
	steps, found := l.algebra.Steps, algebra.Values{}
	last := slices.IndexFunc(steps, func(step algebra.Step) bool {
		if step.Kind == algebra.Equation {
			found = found.Then(algebra.Values{step.Letter: step.Value})
		}
		for letter, value := range l.algebra.Letters {
			if got, known := found[letter]; !known || !got.Equal(value) {
				return false
			}
		}
		return true
	})
	rest, _ := steps[last].Grid.Numbers()
	return steps[:last+1], rest
}

// keepsCellsOf guards against a solution that a learner's own numbers have left behind.
func keepsCellsOf(solution, grid *magic.Grid) bool {
	if solution.Order() != grid.Order() {
		return false
	}
	for c := range magic.Cells(grid.Order()) {
		x, filled := grid.At(c.Row, c.Col)
		if y, _ := solution.At(c.Row, c.Col); filled && !x.Equal(y) {
			return false
		}
	}
	return true
}
