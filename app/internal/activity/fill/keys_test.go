package fill

import "testing"

func TestAPowerIsNotReadAsItsDigits(t *testing.T) {
	for _, keys := range [][]string{{"2", "^", "3"}, {"2", "Dead", "3"}, {"2", "³"}} {
		a := puzzleOf(t, "grid=_,1,6,3,5,7,4,9,2")
		for _, key := range keys {
			a, _ = a.Pressed(key, english)
		}
		if !a.solved {
			t.Errorf("%q left %q", keys, a.draft)
		}
	}
}
