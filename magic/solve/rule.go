package solve

import (
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// A Rule says what counts as a solution.
type Rule struct {
	Numbers Numbers
	// Sum is what every line must add up to, or nil if that is unknown.
	Sum *magic.Number
	// SumInLetters stands in for a Sum that has letters. Only Begin and Explain know it.
	SumInLetters *algebra.Expr
	// Product makes the lines share one product, not zero, in place of one sum.
	// Sum is then that product. Where Numbers is unset or Any, the square may hold any numbers but 0.
	Product bool
}

// Total returns what every line must make, with letters or without, or nil if that is unknown.
func (r Rule) Total() *algebra.Expr {
	if r.SumInLetters == nil && r.Sum != nil {
		return new(algebra.Const(*r.Sum))
	}
	return r.SumInLetters
}

// WithTotal returns the rule with that sum or product.
func (r Rule) WithTotal(total algebra.Expr) Rule {
	r.Sum, r.SumInLetters = nil, &total
	if x, isNumber := total.Number(); isNumber {
		r.Sum, r.SumInLetters = &x, nil
	}
	return r
}

// For returns the rule as it applies to these clues. A range or a list with just one
// number for each blank gives only the missing numbers, so the clues are added to it.
// New and NewExplainer call it; a caller needs it only to keep a rule while blanks are filled.
func (r Rule) For(clues *magic.Grid) Rule {
	cells, listed := clues.Order()*clues.Order(), r.Numbers.Len(clues.Order())
	if listed == 0 || listed >= cells || cells > maxList || listed != clues.Blanks() {
		return r
	}
	all := givenNumbers(clues, nil)
	for i := range listed {
		all = append(all, r.Numbers.At(i))
	}
	r.Numbers = List(all...)
	run := Numbers{kind: KindRange, first: r.Numbers.At(0), length: cells}
	for i, x := range r.Numbers.list {
		if !x.Equal(run.At(i)) {
			return r
		}
	}
	r.Numbers = run
	return r
}

// A NumbersKind is one way of saying which numbers a square may hold.
type NumbersKind uint8

// The kinds of Numbers.
const (
	KindUnset  NumbersKind = iota // no rule given: 1 to n² if possible, else any numbers
	KindNormal                    // 1 to n², once each
	KindRange                     // A, A + 1, … B, each at most once
	KindList                      // each at most as often as it is listed
	KindWhole                     // integers, negatives and repeats allowed
	KindAny                       // rational numbers, repeats allowed
)

// Numbers says which numbers a square may hold, clues included. A range or a
// list may have more numbers than the square has cells. The zero value means
// that no rule was given. Numbers are immutable.
type Numbers struct {
	kind   NumbersKind
	first  magic.Number   // of a range
	length int            // of a range
	list   []magic.Number // ascending
}

// Limits on a set of numbers.
const (
	maxRange  = 25_000_000 // numbers in a range
	maxList   = 250_000    // numbers in a list
	maxDigits = 100        // digits in a number read by ParseNumbers
)

// Normal returns the rule "1 to n², once each".
func Normal() Numbers { return Numbers{kind: KindNormal} }

// Whole returns the rule "any integers".
func Whole() Numbers { return Numbers{kind: KindWhole} }

// Any returns the rule "any numbers".
func Any() Numbers { return Numbers{kind: KindAny} }

// Range returns the rule "first, first + 1, … last, each at most once".
// Its error is a *RuleError.
func Range(first, last magic.Number) (Numbers, error) {
	span := last.Sub(first)
	text := first.String() + ".." + last.String()
	switch {
	case span.Sign() < 0:
		return Numbers{}, &RuleError{Code: RangeBackwards, Text: text}
	case !span.IsInt():
		return Numbers{}, &RuleError{Code: RangeUneven, Text: text}
	case span.Cmp(magic.Int(maxRange)) >= 0:
		return Numbers{}, &RuleError{Code: TooManyNumbers, Limit: maxRange}
	}
	steps, _ := span.Int64()
	return Numbers{kind: KindRange, first: first, length: int(steps) + 1}, nil
}

// List returns the rule "these numbers, each at most as often as it is listed".
func List(values ...magic.Number) Numbers {
	list := slices.Clone(values)
	slices.SortFunc(list, magic.Number.Cmp)
	return Numbers{kind: KindList, list: list}
}

// Kind returns the kind of rule.
func (n Numbers) Kind() NumbersKind { return n.kind }

// Len returns how many numbers there are for a square of this order, repeats
// included. It is 0 unless the rule is normal, a range or a list.
func (n Numbers) Len(order int) int {
	switch n.kind {
	case KindNormal:
		return order * order
	case KindRange:
		return n.length
	}
	return len(n.list)
}

// At returns the i-th smallest number, repeats included, for 0 ≤ i < Len(order).
func (n Numbers) At(i int) magic.Number {
	switch n.kind {
	case KindNormal:
		return magic.Int(int64(i) + 1)
	case KindRange:
		return n.first.Add(magic.Int(int64(i)))
	}
	return n.list[i]
}

func (n Numbers) isSet() bool {
	return n.kind == KindNormal || n.kind == KindRange || n.kind == KindList
}

// String returns text that ParseNumbers reads back: "normal", "-4..4",
// "1,2,4,1/3", "whole", "any", or "" when no rule is given.
func (n Numbers) String() string {
	switch n.kind {
	case KindNormal:
		return "normal"
	case KindRange:
		return shortText(n.first) + ".." + shortText(n.At(n.length-1))
	case KindList:
		texts := make([]string, len(n.list))
		for i, x := range n.list {
			texts[i] = shortText(x)
		}
		return strings.Join(texts, ",")
	case KindWhole:
		return "whole"
	case KindAny:
		return "any"
	}
	return ""
}

// shortText prefers a decimal, unless it would be too long to read back.
func shortText(x magic.Number) string {
	if text := x.String(); countDigits(text) <= maxDigits {
		return text
	}
	return x.Text(magic.Fractions)
}
