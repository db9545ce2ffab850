package solve

import (
	"math/big"

	"magicsquare/magic"
)

// maxDenominatorDigits bounds the common denominator of the clues and of a
// list, and so the size of every sum. It is the limit that checking has.
func maxDenominatorDigits(order int) int {
	if order > 500 {
		return 100
	}
	return 2000
}

func denominatorsFit(clues *magic.Grid, list []magic.Number) bool {
	common, rest, limit := big.NewInt(1), new(big.Int), new(big.Int)
	var recent [256]int64 // most grids have few denominators
	include := func(x magic.Number) bool {
		if _, den, small := x.Parts(); small {
			if recent[den%256] == den {
				return true
			}
			recent[den%256] = den
		}
		den := x.Rat().Denom()
		if rest.Rem(common, den).Sign() == 0 {
			return true
		}
		common.Mul(common, rest.Quo(den, rest.GCD(nil, nil, den, rest)))
		if limit.Sign() == 0 {
			limit.Exp(big.NewInt(10), big.NewInt(int64(maxDenominatorDigits(clues.Order()))), nil)
		}
		return common.Cmp(limit) < 0
	}
	for row := range clues.Order() {
		for col := range clues.Order() {
			if x, _ := clues.At(row, col); !x.IsInt() && !include(x) {
				return false
			}
		}
	}
	for _, x := range list {
		if !x.IsInt() && !include(x) {
			return false
		}
	}
	return true
}
