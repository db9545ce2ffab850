package algebra

import (
	"maps"
	"slices"

	"magicsquare/magic"
)

// An Expr is a linear expression in single letters, with its like terms collected.
// The zero value is 0. Exprs are immutable. Compare them with Equal.
type Expr struct {
	terms    []Term // by letter; none is constant or 0
	constant magic.Number
}

// A Term is a number times a letter, or the number alone if Letter is 0.
type Term struct {
	Coefficient magic.Number
	Letter      rune
}

// Values give letters a value, which may itself be in terms of other letters.
type Values map[rune]Expr

// Const returns x as an expression.
func Const(x magic.Number) Expr { return Expr{constant: x} }

// Letter returns the expression made of one letter.
func Letter(letter rune) Expr { return Term{magic.Int(1), letter}.Expr() }

// Expr returns the expression made of t alone.
func (t Term) Expr() Expr {
	if t.Letter == 0 || t.Coefficient.Sign() == 0 {
		return Const(t.Coefficient)
	}
	return Expr{terms: []Term{t}}
}

// Add returns e + other.
func (e Expr) Add(other Expr) Expr {
	var terms []Term
	left, right := e.terms, other.terms
	for len(left) > 0 && len(right) > 0 {
		switch a, b := left[0], right[0]; {
		case a.Letter < b.Letter:
			terms, left = append(terms, a), left[1:]
		case a.Letter > b.Letter:
			terms, right = append(terms, b), right[1:]
		default:
			if sum := a.Coefficient.Add(b.Coefficient); sum.Sign() != 0 {
				terms = append(terms, Term{sum, a.Letter})
			}
			left, right = left[1:], right[1:]
		}
	}
	return Expr{append(append(terms, left...), right...), e.constant.Add(other.constant)}
}

// Sub returns e − other.
func (e Expr) Sub(other Expr) Expr { return e.Add(other.Scale(magic.Int(-1))) }

// Scale returns factor × e.
func (e Expr) Scale(factor magic.Number) Expr {
	if factor.Sign() == 0 {
		return Expr{}
	}
	terms := slices.Clone(e.terms)
	for i := range terms {
		terms[i].Coefficient = terms[i].Coefficient.Mul(factor)
	}
	return Expr{terms, e.constant.Mul(factor)}
}

// Number returns e, and whether it has no letter. If it has one, the number is its constant term.
func (e Expr) Number() (magic.Number, bool) { return e.constant, len(e.terms) == 0 }

// Coefficient returns the number that multiplies a letter in e, which is 0 if the letter is absent.
func (e Expr) Coefficient(letter rune) magic.Number {
	for _, t := range e.terms {
		if t.Letter == letter {
			return t.Coefficient
		}
	}
	return magic.Number{}
}

// Terms lists the terms as they are written: letters in alphabetical order, then
// the constant, except that the first positive term leads (3 − x). Only the
// expression 0 has a term that is 0.
func (e Expr) Terms() []Term {
	terms := slices.Clone(e.terms)
	if e.constant.Sign() != 0 || len(terms) == 0 {
		terms = append(terms, Term{Coefficient: e.constant})
	}
	if i := slices.IndexFunc(terms, func(t Term) bool { return t.Coefficient.Sign() > 0 }); i > 0 {
		positive := terms[i]
		copy(terms[1:], terms[:i])
		terms[0] = positive
	}
	return terms
}

// Equal reports whether e and other are equal for every value of their letters.
func (e Expr) Equal(other Expr) bool {
	return e.constant.Equal(other.constant) && slices.EqualFunc(e.terms, other.terms, func(a, b Term) bool {
		return a.Letter == b.Letter && a.Coefficient.Equal(b.Coefficient)
	})
}

// Substitute replaces the letters that have a value, all at once, and keeps the others.
func (e Expr) Substitute(values Values) Expr {
	result := Const(e.constant)
	for _, t := range e.terms {
		if value, ok := values[t.Letter]; ok {
			result = result.Add(value.Scale(t.Coefficient))
		} else {
			result = result.Add(t.Expr())
		}
	}
	return result
}

// Then adds later values, which may be those of letters that the earlier ones were written with.
func (v Values) Then(later Values) Values {
	values := Values{}
	maps.Copy(values, later)
	for letter, x := range v {
		values[letter] = x.Substitute(later)
	}
	return values
}
