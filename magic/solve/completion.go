package solve

import (
	"iter"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
)

// A Completion completes and explains any grid, of numbers, powers, calculations or letters, a little at a time.
// Algebra goes first, and a Search takes over if it leaves no letter free.
type Completion struct {
	// Result is what is known so far. Read its solutions with Solution, which has those in letters too.
	Result
	Given *notation.Written
	Asked Rule
	// InLetters is set where the answer is algebra's, with free letters or a contradiction. The numbers are then Any.
	InLetters *algebra.Result

	lettered
	search *Search
}

// Begin does the algebra, if there is any, and prepares the search. The grid must not
// change afterwards. Its error is a *RuleError or an *algebra.LimitError.
func Begin(grid *notation.Written, rule Rule, options *Options) (*Completion, error) {
	l, err := withLetters(grid, rule)
	if err != nil {
		return nil, err
	}
	c := &Completion{Given: grid, Asked: rule, lettered: l}
	if l.clues == nil {
		c.answerInLetters(l.algebra)
		return c, nil
	}
	if c.search, err = New(l.clues, l.rule, options); err != nil {
		return nil, err
	}
	c.Result = c.search.Result()
	return c, nil
}

func (c *Completion) answerInLetters(r *algebra.Result) {
	c.InLetters, c.search, c.algebra, c.clues = r, nil, r, nil
	c.Result = Result{Status: Solved, Done: true, Infinite: true, Rule: Rule{Numbers: Any()}, Percent: 100}
	if r.Verdict == algebra.Never {
		c.Status, c.Infinite, c.Exact = None, false, true
	}
}

// Run is Search.Run, and brings Result up to date.
func (c *Completion) Run(work int) (done bool) {
	if c.search != nil {
		c.search.Run(work)
		c.Result = c.search.Result()
	}
	return c.Done
}

// Searches reports whether there are blanks to search for. If not, the work is short and should not be cut off.
func (c *Completion) Searches() bool { return c.clues != nil && c.clues.Blanks() > 0 }

// Kept returns how many solutions can be read.
func (c *Completion) Kept() int {
	if c.InLetters != nil && c.Status == Solved {
		return 1
	}
	return len(c.Solutions)
}

// Solution returns one of those kept. The given powers and calculations stay as they were
// written, and among powers of one base that multiply, the other cells are such powers too.
func (c *Completion) Solution(i int) *notation.Written {
	var solution *notation.Written
	if c.InLetters != nil {
		solution = notation.WrittenOf(c.InLetters.Grid, c.Given.Style)
	} else {
		solution = c.Manner().Rewritten(&notation.Written{Grid: c.Solutions[i], Style: c.Given.Style})
	}
	for cell, e := range c.Given.Formulas() {
		if !e.HasLetters() {
			solution.Set(cell, e)
		}
	}
	return solution
}

// Manner says how to write what is worked out.
func (c *Completion) Manner() notation.Manner { return c.Given.Manner(c.Asked.Product) }

// Named reports that the letters only name blanks, so that each solution gives them its own values.
func (c *Completion) Named() bool { return c.algebra == nil && c.Given.HasLetters() }

// Letters returns the values that a solution gives to the grid's letters. Those that algebra
// forces are returned even if the search then finds no solution.
func (c *Completion) Letters(solution int) algebra.Values {
	switch {
	case c.algebra != nil && c.algebra.Verdict != algebra.Never:
		return c.algebra.Letters
	case c.Named() && solution < len(c.Solutions):
		return c.Given.Expressions().NamesIn(c.Solutions[solution])
	}
	return algebra.Values{}
}

// Steps explains the way to a solution or, if there is none, goes as far as it can.
func (c *Completion) Steps(solution int) iter.Seq[Step] {
	l := c.lettered
	l.rule.Numbers = c.Rule.Numbers
	if solution < len(c.Solutions) {
		return l.steps(c.Given, c.Solutions[solution], c.Several())
	}
	return l.steps(c.Given, nil, false)
}

// AtFault returns what to light when there is no solution.
func (c *Completion) AtFault() ([]magic.Line, []magic.Cell) {
	switch {
	case c.Status != None:
		return nil, nil
	case c.InLetters == nil:
		return c.Reason.Lines, c.Reason.Cells()
	}
	last := stepOfAlgebra(c.InLetters.Steps[len(c.InLetters.Steps)-1], c.Given)
	return last.Lines, last.Cells
}

// General returns every solution at once, in letters, if there are infinitely many squares
// of sums among any numbers. It returns nil otherwise, and past the limits of package algebra.
func (c *Completion) General() *Completion {
	if c.InLetters != nil || !c.Infinite || c.Rule.Product || c.Rule.Numbers.kind != KindAny || c.Given.Order() > algebra.MaxOrder {
		return nil
	}
	r, err := algebra.Complete(c.Given.Expressions(), c.Asked.Total())
	if err != nil {
		return nil
	}
	general := &Completion{Given: c.Given.Clone(), Asked: c.Asked}
	general.Given.Style = magic.Fractions // x/2, rather than 0.5x
	general.answerInLetters(r)
	return general
}

// Suggestion returns another way to read a grid of numbers that has no solution,
// or that is written in powers of one base and so was probably meant to be multiplied.
func (c *Completion) Suggestion() Suggestion {
	if c.Given.HasLetters() || c.clues == nil || c.Status != None && (c.Asked.Product || !c.isAllPowers()) {
		return ""
	}
	return Suggest(c.clues, c.Asked)
}

// isAllPowers holds if at least two clues are written as powers, and the others are powers of the same base.
func (c *Completion) isAllPowers() bool {
	written := 0
	for range c.Given.Formulas() {
		written++
	}
	return written > 1 && isBaseOf(c.Given.Manner(true).Base, givenNumbers(c.clues, nil))
}
