package solve

import (
	"testing"

	"magicsquare/magic"
)

// The limits are in work, a few times what is needed. The default time limit allows about 3,000 slices.
func TestLargeLooseGridsAreCompleted(t *testing.T) {
	square, nearlyFullRow := shuffledClues(t, 100, 100, 1), magic.NewGrid(100)
	for col := 1; col < 100; col++ {
		x, _ := square.At(7, col)
		nearlyFullRow.Set(7, col, x)
	}
	for name, c := range map[string]struct {
		clues  *magic.Grid
		slices int
	}{
		"a block of order 500": {blockClues(t, 500, 1), 200},
		"a tenth of order 501": {shuffledClues(t, 501, 10, 1), 200},
		"half of order 100":    {shuffledClues(t, 100, 50, 1), 20},
		"a nearly full row":    {nearlyFullRow, 200},
	} {
		r, err := Complete(c.clues, Rule{Numbers: Normal()}, &Options{StopAfter: 1}, c.slices*Slice)
		if err != nil || r.Status != Solved || !magic.Check(r.Solutions[0]).Has(magic.Magic) {
			t.Errorf("%s: status %v after %d units, %v", name, r.Status, r.Work, err)
		}
	}
}
