package solve

import (
	"math/big"

	"magicsquare/magic"
)

// fullLine learns the sum from the first full line, and holds the later ones to it.
func (e *Explainer) fullLine() *Deduction {
	for len(e.full) > 0 {
		line := e.full[0]
		e.full = e.full[1:]
		total := e.lines[line].total
		if e.sumKnown && total.Equal(e.sum) {
			continue
		}
		d := &Deduction{Kind: BySumOfLine, Value: total, Lines: []LineFacts{e.facts(line, nil)}}
		if e.sumKnown {
			d.Clash = ClashOtherSum
		}
		return d
	}
	return nil
}

func (e *Explainer) lastBlank() *Deduction {
	for len(e.nearlyFull) > 0 {
		line := e.nearlyFull[0]
		e.nearlyFull = e.nearlyFull[1:]
		if e.lines[line].blanks == 1 {
			facts := e.facts(line, nil)
			return &Deduction{Kind: ByLastBlank, Cell: e.firstBlank(line), Value: facts.Need, Lines: []LineFacts{facts}}
		}
	}
	return nil
}

// comparing sets aside the blank that two lines share: what is left of them must be equal.
func (e *Explainer) comparing() *Deduction {
	for _, line := range e.nearlyFull {
		shared := e.firstBlank(line)
		crossing, count := e.linesThrough(shared)
		for _, other := range crossing[:count] {
			if e.lines[other].blanks != 2 {
				continue
			}
			cells := e.blankCells(other)
			if cells[0] == shared {
				cells[0] = cells[1]
			}
			return &Deduction{
				Kind: ByComparing, Cell: cells[0], Value: e.remove(e.lines[line].total, e.lines[other].total),
				Lines: []LineFacts{e.facts(line, nil), e.facts(other, nil)}, Cells: []magic.Cell{shared},
			}
		}
	}
	return nil
}

// usesEveryNumber reports whether the square must hold the whole set.
func (e *Explainer) usesEveryNumber() bool { return e.order > 0 && e.pool.size == e.order*e.order }

func (e *Explainer) totalOfNumbers() magic.Number {
	numbers, size := e.rule.Numbers, e.pool.size
	if !e.rule.Product && numbers.Kind() != KindList {
		return numbers.At(0).Add(numbers.At(size - 1)).Mul(magic.Fraction(int64(size), 2))
	}
	total := e.nothing()
	for i := range size {
		total = e.combine(total, numbers.At(i))
	}
	return total
}

func (e *Explainer) sumOfNumbers() *Deduction {
	if e.rule.Product || !e.usesEveryNumber() {
		return nil
	}
	total := e.totalOfNumbers()
	return &Deduction{Kind: BySumOfNumbers, Value: total.Div(magic.Int(int64(e.order))), Terms: []magic.Number{total}}
}

// productOfNumbers comes last, and only for small squares, because it takes a root of a long number.
func (e *Explainer) productOfNumbers() *Deduction {
	const largestOrder = 4
	if !e.rule.Product || !e.usesEveryNumber() || !e.pool.allPositive() || e.order > largestOrder {
		return nil
	}
	total := e.totalOfNumbers()
	product, ok := deduceRoot(total, e.order)
	if !ok {
		return nil
	}
	return &Deduction{Kind: BySumOfNumbers, Value: product, Terms: []magic.Number{total}}
}

// deduceRoot returns the rational root of x, if it has one. An even degree needs x ≥ 0.
func deduceRoot(x magic.Number, degree int) (magic.Number, bool) {
	size := x.Abs().Rat()
	num, numExact := deduceWholeRoot(size.Num(), degree)
	den, denExact := deduceWholeRoot(size.Denom(), degree)
	root := magic.FromRat(new(big.Rat).SetFrac(num, den))
	return root.Mul(magic.Int(int64(x.Sign()))), numExact && denExact
}

func deduceWholeRoot(x *big.Int, degree int) (root *big.Int, exact bool) {
	root, power := new(big.Int), new(big.Int)
	for bit := x.BitLen() / degree; bit >= 0; bit-- {
		power.Exp(root.SetBit(root, bit, 1), big.NewInt(int64(degree)), nil)
		switch power.Cmp(x) {
		case 0:
			return root, true
		case 1:
			root.SetBit(root, bit, 0)
		}
	}
	return root, x.Sign() == 0
}
