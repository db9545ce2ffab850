package solve

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic"
)

const ample = 2_000_000_000

// cluesOf reads "8 _ 6 / 3 5 7 / …". Short rows end in blanks.
func cluesOf(text string) *magic.Grid {
	rows := strings.Split(text, " / ")
	grid := magic.NewGrid(len(rows))
	for row, cells := range rows {
		for col, cell := range strings.Fields(cells) {
			if x, ok := magic.ParseNumber(cell); ok {
				grid.Set(row, col, x)
			}
		}
	}
	return grid
}

func gridText(grid *magic.Grid) string {
	var cells []string
	for row := range grid.Order() {
		for col := range grid.Order() {
			if x, ok := grid.At(row, col); ok {
				cells = append(cells, x.String())
			} else {
				cells = append(cells, "_")
			}
		}
		cells = append(cells, "/")
	}
	return strings.Join(cells[:len(cells)-1], " ")
}

func ruleFrom(t testing.TB, numbers, sum string) Rule {
	t.Helper()
	parsed, err := ParseNumbers(numbers)
	if err != nil {
		t.Fatal(err)
	}
	rule := Rule{Numbers: parsed}
	if x, ok := magic.ParseNumber(sum); ok {
		rule.Sum = &x
	}
	return rule
}

// finish runs a search to its end, and fails if an engine gave a wrong answer on the way.
func finish(t testing.TB, clues *magic.Grid, rule Rule, options *Options) Result {
	t.Helper()
	s, err := New(clues, rule, options)
	if err != nil {
		t.Fatal(err)
	}
	if done := s.Run(ample); !done || s.rejected > 0 {
		t.Fatalf("%.300s with %.100v: done %v, %d answers rejected", gridText(clues), rule.Numbers, done, s.rejected)
	}
	return s.Result()
}

func TestCompletionCases(t *testing.T) {
	data, err := os.ReadFile("testdata/completions.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Name  string
		Clues [][]*int64
		Flags []string
		Count any
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal(len(cases), err)
	}
	for _, c := range cases {
		clues := magic.NewGrid(len(c.Clues))
		for row, cells := range c.Clues {
			for col, x := range cells {
				if x != nil {
					clues.Set(row, col, magic.Int(*x))
				}
			}
		}
		flags := map[string]string{}
		for pair := range slices.Chunk(strings.Fields(strings.ReplaceAll(strings.Join(c.Flags, " "), "=", " ")), 2) {
			flags[pair[0]] = pair[1]
		}
		r := finish(t, clues, ruleFrom(t, flags["--numbers"], flags["--sum"]), &Options{StopAfter: All})
		var got any = float64(r.Count)
		if r.Infinite {
			got = "infinite"
		}
		if got != c.Count || r.Exact == r.Infinite {
			t.Errorf("%s: %v solutions (exact: %v), want %v", c.Name, got, r.Exact, c.Count)
		}
	}
}

func TestOnlySolutions(t *testing.T) {
	const e20 = "00000000000000000000"
	for _, c := range []struct{ clues, numbers, sum, want, used string }{
		{"_", "", "", "1", "normal"},
		{"_", "", "-1/3", "-1/3", "any"},
		{"7", "", "", "7", "any"},
		{"_", "3..9", "4", "4", "3..9"},
		{"2 _ / _ _", "", "", "2 2 / 2 2", "any"},
		{"_ _ / _ _", "1,5,5,5,5", "", "5 5 / 5 5", "1,5,5,5,5"},
		{"8 1 6 / 3 5 7 / 4 9 2", "", "", "8 1 6 / 3 5 7 / 4 9 2", "normal"},
		{"_ 2 _ / _ 6 _ / 5 _ _", "", "", "9 2 7 / 4 6 8 / 5 10 3", "any"},
		{"0.8 0.1 _ / _ 0.5 _ / _ _ _", "", "", "0.8 0.1 0.6 / 0.3 0.5 0.7 / 0.4 0.9 0.2", "any"},
		{"8" + e20 + " 1" + e20 + " _ / _ 5" + e20 + " _ / _ _ _", "whole", "",
			strings.ReplaceAll("8e 1e 6e / 3e 5e 7e / 4e 9e 2e", "e", e20), "whole"},
	} {
		r := finish(t, cluesOf(c.clues), ruleFrom(t, c.numbers, c.sum), nil)
		if !r.Unique() || gridText(r.Solutions[0]) != c.want || r.Rule.Numbers.String() != c.used {
			t.Errorf("%s: %+v", c.clues, r)
		}
		if widened := c.numbers == "" && c.used == "any"; widened != (r.NotNormal != nil) {
			t.Errorf("%s: NotNormal is %v", c.clues, r.NotNormal)
		}
	}
}

func TestReasons(t *testing.T) {
	const empty3 = "_ / _ / _"
	for _, c := range []struct {
		clues, numbers, sum string
		code                ReasonCode
		value               string
		lines               int
	}{
		{empty3, "1..8", "", TooFewNumbers, "0", 0},
		{"10 / _ / _", "normal", "", ClueOutside, "10", 0},
		{"0.5 / _ / _", "whole", "", ClueOutside, "0.5", 0},
		{"2 / _ 2 / _", "normal", "", ClueRepeated, "2", 0},
		{empty3, "normal", "16", SumNotOfSet, "15", 0},
		{empty3, "1..12", "300", SumOutOfReach, "0", 0},
		{empty3, "1,2,3,4,5,6,7,8,10", "", SumOutOfReach, "0", 0},
		{empty3, "whole", "1/2", SumNotWhole, "0", 0},
		{"1 2 3 / _ / _", "normal", "", LineWrong, "6", 1},
		{"1 2 3 / 4 5 6 / _", "any", "", LinesDiffer, "15", 2},
		{"1 2 3 / _ / _ / _ / _", "normal", "", LineTooLow, "55", 1},
		{"25 24 23 / _ / _ / _ / _", "normal", "", LineTooHigh, "75", 1},
		{"1 2 / _ / _", "normal", "", ForcedOutside, "12", 0},
		{"16 15 1 / _ 2 / _ / _", "normal", "", ForcedRepeated, "2", 1},
		{"_ / _ 4 / _", "normal", "", CentreNotThird, "4", 0},
		{empty3, "whole", "-2", CentreNotWhole, "-2/3", 0},
		{"_ 1 2 3 / 4 / 5 / 6", "any", "", LinesConflict, "0", 2},
		{"_ / _", "normal", "", OrderTwo, "0", 0},
		{"1 / _ / _", "normal", "", Exhausted, "0", 0},
	} {
		r := finish(t, cluesOf(c.clues), ruleFrom(t, c.numbers, c.sum), nil)
		if r.Status != None || r.Reason.Code != c.code || r.Reason.Value.String() != c.value || len(r.Reason.Lines) != c.lines {
			t.Errorf("%s with %s: %+v, want %s", c.clues, c.numbers, r.Reason, c.code)
		}
	}
}

func TestExamplesAreTidy(t *testing.T) {
	for _, c := range []struct {
		clues, numbers, sum string
		free                int
		least, most, steps  int64
	}{
		{"_ / _ / _", "any", "", 3, 1, 9, 1},
		{"_ / _ / _", "any", "-2", 2, -3, 3, 3},
		{"_ / _ / _", "whole", "60", 2, 16, 24, 1},
		{"_ / _ 50 / _", "", "", 2, 40, 60, 1},
		{"_ / _ / _ / _", "whole", "100", 7, 1, 40, 1},
		{"1 / _ / _", "", "", 2, -6, 8, 1}, // no square of different positive integers has 1 in a corner
		{"_ / _ / _ / _", "whole", "7", 7, -12, 14, 1},
		{"20 / _ _ 3 / _ / _ 41", "any", "", 5, 1, 60, 1},
		{"-3" + strings.Repeat(" / _", 9), "any", "0", 78, -80, 80, 1},
	} {
		r := finish(t, cluesOf(c.clues), ruleFrom(t, c.numbers, c.sum), nil)
		if !r.Infinite || r.Free != c.free {
			t.Fatalf("%s: %+v, want %d free", c.clues, r, c.free)
		}
		example, seen := r.Solutions[0], map[string]bool{}
		for _, text := range strings.Fields(strings.ReplaceAll(gridText(example), " / ", " ")) {
			x, _ := magic.ParseNumber(text)
			if seen[text] || !x.Mul(magic.Int(c.steps)).IsInt() || x.Cmp(magic.Int(c.least)) < 0 || x.Cmp(magic.Int(c.most)) > 0 {
				t.Errorf("%s: %s spoils %s", c.clues, text, gridText(example))
			}
			seen[text] = true
		}
	}
}

// someClues keeps about percent of a square's cells.
func someClues(random *rand.Rand, square *magic.Grid, percent int) *magic.Grid {
	clues, order := square.Clone(), square.Order()
	for _, cell := range random.Perm(order * order)[order*order*percent/100:] {
		clues.Clear(cell/order, cell%order)
	}
	return clues
}

// Each of these once kept the annealer from a first or a second solution.
func TestLooseGridsHaveSeveralSolutions(t *testing.T) {
	for _, c := range []struct {
		order        int
		numbers, sum string
	}{
		{20, "1..1000000", "5000"},            // nearly all the numbers are far too large
		{40, strings.Repeat("0,1,", 800), ""}, // nearly all swaps change nothing
	} {
		r, err := Complete(magic.NewGrid(c.order), ruleFrom(t, c.numbers, c.sum), nil, 200*Slice)
		if err != nil || r.Count != 2 {
			t.Errorf("order %d: %d solutions, %v", c.order, r.Count, err)
		}
	}
}

func TestSlicingChangesNothing(t *testing.T) {
	clues := cluesOf("7 / _ _ 30 / _ / _ 12 / _ / _ / _")
	whole := finish(t, clues, Rule{}, &Options{Keep: 3})
	s, _ := New(clues, Rule{}, &Options{Keep: 3})
	for !s.Run(1) {
		if r := s.Result(); r.Status == None || r.Exact || r.Done {
			t.Fatalf("an unfinished search claims %+v", r)
		}
	}
	sliced := s.Result()
	if sliced.Work != whole.Work || len(sliced.Solutions) != 3 || !slices.EqualFunc(sliced.Solutions, whole.Solutions, (*magic.Grid).Equal) {
		t.Errorf("in slices: %+v; at once: %+v", sliced, whole)
	}
}

func TestRunKeepsToItsBudget(t *testing.T) {
	for _, numbers := range []Numbers{Normal(), Any()} {
		s, _ := New(magic.NewGrid(500), Rule{Numbers: numbers}, nil)
		for range 200 {
			before := s.Result().Work
			if s.Run(Slice / 10); s.Result().Work-before > Slice/5 {
				t.Fatalf("%v: one call spent %d", numbers, s.Result().Work-before)
			}
		}
	}
}

func TestNewRefuses(t *testing.T) {
	fractions := make([]magic.Number, 6000)
	for i := range fractions {
		fractions[i] = magic.Fraction(1, int64(i+1))
	}
	for code, c := range map[RuleErrorCode]struct {
		order int
		rule  Rule
	}{
		TooManyFractions: {3, Rule{Numbers: List(fractions...)}},
		OrderOutOfRange:  {0, Rule{}},
		ProductOfWhole:   {3, Rule{Numbers: Whole(), Product: true}},
		ProductTooLarge:  {maxProductOrder + 1, Rule{Numbers: Normal(), Product: true}},
		TooManySpare:     {3, ruleFrom(t, "1..2000000", "")},
	} {
		var refusal *RuleError
		if _, err := New(magic.NewGrid(c.order), c.rule, nil); !errors.As(err, &refusal) || refusal.Code != code {
			t.Errorf("%v, want %s", err, code)
		}
	}
}
