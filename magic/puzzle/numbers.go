package puzzle

import (
	"math/big"
	"slices"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// mostSteps keeps the squares of weights far from overflow.
const mostSteps = 100_000_000

// checkNumbers returns an *Error if someone's own numbers make no square. Above
// order 4, a list that passes may still defeat the search.
func checkNumbers(numbers solve.Numbers, order int) error {
	switch count := numbers.Len(order); {
	case numbers.Kind() == solve.KindWhole || numbers.Kind() == solve.KindAny:
		return &Error{Code: NumbersNotASet, Text: numbers.String()}
	case count != order*order:
		return &Error{Code: NumbersCount, Got: count, Limit: order * order}
	}
	values := valuesOf(numbers, order)
	for i, x := range values[1:] {
		if x.Equal(values[i]) {
			return &Error{Code: NumbersRepeated, Value: x}
		}
	}
	weights := weigh(values)
	if weights == nil {
		return &Error{Code: NumbersSpread, Limit: mostSteps}
	}
	if isEven(weights) {
		return nil
	}
	code, culprit := whyNoSquare(weights, order)
	if code == "" {
		return nil
	}
	var sum magic.Number
	for _, x := range values {
		sum = sum.Add(x.Div(magic.Int(int64(order))))
	}
	return &Error{Code: code, Got: order, Sum: sum, Value: values[culprit]}
}

// whyNoSquare tries the reasons that are easiest to explain first. Some name the rank of a number.
func whyNoSquare(weights []int64, order int) (_ ErrorCode, culprit int) {
	last, sum := len(weights)-1, total(weights)/int64(order)
	switch {
	case total(weights)%int64(order) != 0:
		return NumbersTotal, 0
	case weights[last]+total(weights[:order-1]) > sum:
		return NumbersOutlier, last
	case weights[0]+total(weights[len(weights)-order+1:]) < sum:
		return NumbersOutlier, 0
	case order == 3 && !slices.ContainsFunc(weights, func(w int64) bool { return 3*w == sum }):
		return NumbersCentre, 0
	}
	for rank, w := range weights {
		if order == 3 && !slices.ContainsFunc(weights, func(other int64) bool { return 3*(w+other) == 2*sum }) {
			return NumbersUnpaired, rank
		}
	}
	if order <= largestTried && tryAll(weights, order, newDice(0)) == nil {
		return NumbersNoSquare, 0
	}
	return "", 0
}

func valuesOf(numbers solve.Numbers, order int) []magic.Number {
	values := make([]magic.Number, order*order)
	for i := range values {
		values[i] = numbers.At(i)
	}
	return values
}

// weigh counts each of some ascending numbers from the first, in the longest step that
// reaches them all. Weights make the same squares as their numbers. It returns nil past mostSteps.
func weigh(values []magic.Number) []int64 {
	span := values[len(values)-1].Sub(values[0])
	shares, steps := make([]magic.Number, len(values)), magic.Int(1)
	for i, x := range values {
		shares[i] = x.Sub(values[0]).Div(span)
		steps = steps.Mul(magic.FromRat(new(big.Rat).SetInt(shares[i].Mul(steps).Rat().Denom())))
		if steps.Cmp(magic.Int(mostSteps)) > 0 {
			return nil
		}
	}
	weights := make([]int64, len(values))
	for i, share := range shares {
		weights[i], _ = share.Mul(steps).Int64()
	}
	return weights
}

func isEven(weights []int64) bool { return weights[len(weights)-1] == int64(len(weights)-1) }

func total(weights []int64) (sum int64) {
	for _, w := range weights {
		sum += w
	}
	return sum
}

// styleOf writes fractions throughout rather than mix 0.5 with 1/3.
func styleOf(kind Kind, values []magic.Number) magic.Style {
	if kind == Fractions || slices.ContainsFunc(values, func(x magic.Number) bool { return strings.Contains(x.String(), "/") }) {
		return magic.Fractions
	}
	return magic.Decimals
}
