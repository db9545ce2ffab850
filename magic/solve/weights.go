package solve

import (
	"math/big"
	"math/bits"

	"magicsquare/magic"
	"magicsquare/magic/solve/internal/fill"
	"magicsquare/magic/solve/internal/work"
)

// A weighing turns the numbers of a set into the machine integers that the
// engines add up. A number weighs (number − origin) ÷ unit, or its logarithm in
// a square of products. Where that is not a small integer it is rounded, slack
// allows for the rounding, and exact arithmetic has the last word.
type weighing struct {
	order        int
	product      bool
	origin, unit magic.Number
	slack        int64
}

// weigh returns a weighing that is ready once q has run.
func weigh(q *work.Queue, rule Rule, order int) *weighing {
	w := &weighing{order: order, product: rule.Product, origin: rule.Numbers.At(0), unit: magic.Int(1)}
	list := rule.Numbers.list
	if rule.Product {
		w.slack = 16 * int64(order)
		return w
	}
	if len(list) == 0 || list[len(list)-1].Equal(w.origin) {
		return w
	}
	span, steps := list[len(list)-1].Sub(w.origin), int64(1)
	// The unit is the span cut into as few steps as land on every number.
	q.Each(len(list), func(i int) int {
		place := list[i].Sub(w.origin).Div(span).Mul(magic.Int(steps))
		if _, finer, small := place.Parts(); small && finer <= fill.MaxWeight/steps {
			steps *= finer
		} else {
			steps, w.slack = fill.MaxWeight, int64(order)
		}
		return 20 * work.Cost(list[i])
	})
	q.Then(func() { w.unit = span.Div(magic.Int(steps)) })
	return w
}

// of returns the weight of one of the numbers.
func (w *weighing) of(x magic.Number) int64 {
	if w.product {
		return logarithm(x)
	}
	weight, _ := floorOf(x.Sub(w.origin).Div(w.unit)).Int64()
	return weight
}

// ofSum returns the weight of a line with this sum, or false if no line can have it.
func (w *weighing) ofSum(sum magic.Number) (int64, bool) {
	if w.product {
		return logarithm(sum), sum.Sign() != 0
	}
	steps := sum.Sub(w.origin.Mul(magic.Int(int64(w.order)))).Div(w.unit)
	weight, small := floorOf(steps).Int64()
	return weight, small && weight >= 0 && weight <= int64(w.order)*fill.MaxWeight && (w.slack > 0 || steps.IsInt())
}

// sumOf undoes ofSum, if there is no slack.
func (w *weighing) sumOf(weight int64) magic.Number {
	return w.unit.Mul(magic.Int(weight)).Add(w.origin.Mul(magic.Int(int64(w.order))))
}

func floorOf(x magic.Number) magic.Number {
	if x.IsInt() {
		return x
	}
	r := x.Rat()
	return magic.FromRat(r.SetInt(new(big.Int).Div(r.Num(), r.Denom())))
}

// logarithm returns log₂|x| in fixed point, within 2 in the last place. It uses
// no floats, whose rounding differs between platforms.
func logarithm(x magic.Number) int64 {
	r := x.Rat()
	return wholeLogarithm(r.Num()) - wholeLogarithm(r.Denom())
}

func wholeLogarithm(x *big.Int) int64 {
	const places = 28
	length := x.BitLen()
	top := new(big.Int).Abs(x)
	mantissa := top.Rsh(top.Lsh(top, 64), uint(length)).Uint64()
	log := int64(length - 1)
	for range places {
		mantissa, _ = bits.Mul64(mantissa, mantissa)
		carry := mantissa >> 63
		log, mantissa = 2*log+int64(carry), mantissa<<(1-carry)
	}
	return log
}
