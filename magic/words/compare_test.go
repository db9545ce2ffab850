package words

import (
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/compare"
)

func TestEveryMistakeIsPhrased(t *testing.T) {
	var results []compare.Result
	for _, mistake := range []compare.Mistake{
		compare.WrongStart, compare.BelowSign, compare.WrapTop, compare.WrapRight, compare.NoTakenTest, compare.EvenOrder,
		compare.FromZero, compare.NoCountDown, compare.NoShift, compare.NoLastSwap, compare.WrongSwaps,
	} {
		results = append(results, compare.Result{Mistake: mistake})
	}
	for _, stage := range []string{"count-up", "fill-a", "fill-b", "fill-c", "fill-d"} {
		results = append(results, compare.Result{Mistake: compare.Stopped, Stage: stage})
	}
	for _, l := range Languages() {
		for _, r := range results {
			for _, r.Order = range []int{5, 10, 14} {
				r.Method, r.First = magic.DefaultMethod(r.Order), &compare.Misplaced{Value: 1}
				checkPhrased(t, l.Comparison(&r, magic.Step{})...)
			}
		}
	}
}
