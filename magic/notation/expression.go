package notation

import (
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// parseEntry reads a number if the whole text is one, so that 1e6 is a million, and else an expression.
func parseEntry(text string, read numberReader) (Entry, Problem) {
	text = plainDigits(plainLaTeX(text))
	if x, style, p := read(text); p != NotNumber {
		return Entry{Value: algebra.Const(x), Style: style, Reduced: true}, p
	}
	return parseExpression(text, read)
}

// A parser reads this grammar, working out the value as it goes:
//
//	sum     = product {("+" | "-") product}
//	product = factor {"*" factor | "/" factor | letter or bracket}
//	factor  = ["+" | "-"] atom ["^" ["+" | "-"] atom]
//	atom    = number | letter | "(" sum ")"
type parser struct {
	rest    string
	read    numberReader
	problem Problem // the first; rest is then empty
	depth   int

	added, raised, unreduced bool
	fractions, decimals      bool
}

// An operand is a part of an expression.
type operand struct {
	algebra.Expr
	terms    int    // as written
	lettered bool   // as written: (x-x)y is refused like xy
	power    *Power // if it is one power and nothing else
}

func parseExpression(text string, read numberReader) (Entry, Problem) {
	p := parser{rest: text, read: read}
	if hasLetters(text, 3) { // a word, rather than a product
		return Entry{}, NotNumber
	}
	whole := p.sum()
	if p.peek(); p.rest != "" {
		p.fail(NotNumber)
	}
	if p.problem != "" {
		return Entry{}, p.problem
	}
	if p.unreduced {
		whole.power = nil // its base or exponent was worked out
	}
	return Entry{
		Value: whole.Expr, Style: p.style(), Power: whole.power, Reduced: !p.unreduced && whole.terms == len(whole.Terms()),
		lettered: whole.lettered, arithmetic: !whole.lettered && (p.added || !p.raised),
	}, ""
}

func (p *parser) style() magic.Style {
	if p.fractions && !p.decimals {
		return magic.Fractions
	}
	return magic.Decimals
}

func (p *parser) fail(problem Problem) {
	if p.problem == "" && problem != "" {
		p.problem, p.rest = problem, ""
	}
}

// peek returns the next character that is not a space, or 0.
func (p *parser) peek() byte {
	if p.rest = strings.TrimLeft(p.rest, " "); p.rest == "" {
		return 0
	}
	return p.rest[0]
}

func (p *parser) take(sign string) (found bool) {
	p.peek()
	p.rest, found = strings.CutPrefix(p.rest, sign)
	return found
}

// takeMinus takes a sign, if there is one, and reports whether it is a minus.
func (p *parser) takeMinus() bool { return !p.take("+") && p.take("-") }

// checkSize keeps every step within the limit on digits, so that no step is slow.
func (p *parser) checkSize(e algebra.Expr) algebra.Expr {
	for _, term := range e.Terms() {
		p.fail(sizeProblem(term.Coefficient))
	}
	return e
}

func (p *parser) sum() operand {
	total := p.product()
	for p.peek() == '+' || p.peek() == '-' {
		combine := total.Add
		if p.takeMinus() {
			combine = total.Sub
		}
		next := p.product()
		total = operand{p.checkSize(combine(next.Expr)), total.terms + next.terms, total.lettered || next.lettered, nil}
		p.added = true
	}
	return total
}

func (p *parser) product() operand {
	left := p.factor()
	for hasNumber, divided := !left.lettered, false; ; {
		divides := p.take("/")
		if !divides && !p.take("*") && !isLetter(p.peek()) && p.peek() != '(' {
			return left
		}
		right := p.factor()
		by, _ := right.Number()
		switch {
		case right.lettered && (left.lettered || divides):
			p.fail(NotLinear)
		case right.lettered:
			by, _ = left.Number()
			left, divided = right, false
		case divides && by.Sign() == 0:
			p.fail(ZeroDenominator)
		case divided: // x/2/3 and x/2(3) are read in two ways
			p.fail(NotNumber)
		case divides:
			by, divided, p.fractions = magic.Int(1).Div(by), true, true
		default:
			p.unreduced, hasNumber = p.unreduced || hasNumber, true
		}
		left.Expr, left.power = p.checkSize(left.Scale(by)), nil
	}
}

func (p *parser) factor() operand {
	negated := p.takeMinus()
	x := p.atom()
	if p.take("^") || p.take("**") {
		x = p.raise(x)
	}
	if negated {
		if x.Expr = x.Scale(magic.Int(-1)); x.power != nil {
			x.power.Negated = !x.power.Negated
		}
	}
	return x
}

func (p *parser) raise(base operand) operand {
	power := Power{Style: p.style()}
	power.Base, _ = base.Number()
	negative := p.takeMinus()
	exponent := p.atom()
	times, _ := exponent.Number()
	count, fits := times.Int64()
	switch {
	case base.lettered || exponent.lettered:
		p.fail(NotLinear)
	case !times.IsInt():
		p.fail(BadExponent)
	case !fits || int64(int32(count)) != count:
		p.fail(TooManyDigits)
	}
	if power.Exponent = int(count); negative {
		power.Exponent = -power.Exponent
	}
	x, problem := power.value()
	p.fail(problem)
	p.raised, p.unreduced = true, p.unreduced || base.power != nil || exponent.power != nil
	return operand{Expr: algebra.Const(x), terms: 1, power: &power}
}

func (p *parser) atom() operand {
	switch c := p.peek(); {
	case isLetter(c):
		p.rest = p.rest[1:]
		return operand{Expr: algebra.Letter(rune(c)), terms: 1, lettered: true}
	case !p.take("("):
		return operand{Expr: algebra.Const(p.number()), terms: 1}
	}
	if p.depth++; p.depth > maxNesting {
		p.fail(TooDeep)
	}
	inner := p.sum()
	if p.depth--; !p.take(")") {
		p.fail(NotNumber)
	}
	p.unreduced = p.unreduced || inner.terms > 1
	return inner
}

// number takes digits with their marks, and the fraction of a mixed number.
func (p *parser) number() magic.Number {
	after := strings.TrimLeft(p.rest, "0123456789.,' ")
	if text := strings.TrimSpace(p.rest[:len(p.rest)-len(after)]); strings.Contains(text, " ") && strings.HasPrefix(after, "/") {
		after = strings.TrimLeft(after[1:], "0123456789")
	}
	text := strings.TrimSpace(p.rest[:len(p.rest)-len(after)])
	x, style, problem := p.read(text)
	if p.rest = after; strings.HasSuffix(text, ".") { // "1.a" numbers an exercise
		problem = NotNumber
	}
	p.fail(problem)
	p.fractions, p.decimals = p.fractions || style == magic.Fractions, p.decimals || style == magic.Decimals && !x.IsInt()
	return x
}
