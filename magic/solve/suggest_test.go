package solve

import (
	"slices"
	"testing"

	"magicsquare/magic/notation"
)

func TestSuggest(t *testing.T) {
	for clues, want := range map[string]Suggestion{
		"6 1 0 / 7 0 3 / 0 9 4":   ZerosAsBlanks,
		"6 1 0 / 7 0 3 / 0 9 5":   "",
		"6 1 0 / 7 _ 3 / 0 9 4":   "", // whoever writes _ for a blank means 0 by 0
		"2 9 12 / _ 6 _ / 3 _ 18": AsProducts,
		"2 9 12 / _ 6 _ / 3 _ 19": "",
	} {
		if got := Suggest(cluesOf(clues), Rule{}); got != want {
			t.Errorf("%s: got %q, want %q", clues, got, want)
		}
	}
}

func TestOnlyTheMissingNumbersAreListed(t *testing.T) {
	for _, c := range []struct{ clues, numbers, want string }{
		{"8 1 6 / _ 5 / _", "2,3,4,7,9", "1..9"},
		{"16 2 12 / _ 10 / _", "4,6,8,14,18", "2,4,6,8,10,12,14,16,18"},
	} {
		clues, rule := cluesOf(c.clues), ruleFrom(t, c.numbers, "")
		if r := finish(t, clues, rule, nil); !r.Unique() || !r.CluesAdded || r.Rule.Numbers.String() != c.want {
			t.Errorf("%s: %+v", c.clues, r)
		}
		if steps := slices.Collect(Explain(&notation.Written{Grid: clues}, rule, nil, false)); steps[len(steps)-1].Kind != FillsCell {
			t.Errorf("%s: %+v", c.clues, steps)
		}
	}
}
