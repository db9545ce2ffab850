package words

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

var rewriteDeductions = flag.Bool("update-deductions", false, "rewrite the transcripts of deductions in testdata")

func deductionGrid(text string) *notation.Written {
	rows := strings.Split(text, " | ")
	grid := magic.NewGrid(len(rows))
	for row := range rows {
		for col, cell := range strings.Fields(rows[row]) {
			if x, ok := magic.ParseNumber(cell); ok {
				grid.Set(row, col, x)
			}
		}
	}
	return &notation.Written{Grid: grid, Style: magic.Fractions}
}

// The transcript shows each kind of deduction and of clash the first time that a grid meets it.
func TestDeductionTranscript(t *testing.T) {
	const divisors = "1,2,3,4,6,9,12,18,36"
	var out strings.Builder
	kinds, clashes := map[solve.DeductionKind]bool{}, map[solve.Clash]bool{}
	for _, c := range []struct {
		grid, numbers, sum, solution string
		product, several             bool
	}{
		{grid: "8 _ 6 | _ _ _ | _ _ _", numbers: "normal"},
		{grid: "_ 1 _ | 3 _ _ | _ _ _", numbers: "normal", sum: "15"},
		{grid: "_ 2 _ | _ 6 _ | 5 _ _", numbers: "any"},
		{grid: "_ -1/2 _ | 1/3 _ 1 | _ _ _", numbers: "any"},
		{grid: "7 -2 _ | _ _ 4 | _ _ _", numbers: "whole"},
		{grid: "_ _ 0 8 _ | _ _ _ -11 2 | -9 -1 12 _ 3 | -3 _ -12 _ 9 | -2 11 -6 7 _", numbers: "-12..12"},
		{grid: "16 3 _ _ | 5 10 _ _ | _ _ _ _ | _ _ _ 1", numbers: "normal", sum: "34", solution: "16 3 2 13 | 5 10 11 8 | 9 6 7 12 | 4 15 14 1"},
		{grid: "8 _ _ | _ 5 _ | _ _ 2", numbers: "normal", sum: "15", solution: "8 1 6 | 3 5 7 | 4 9 2", several: true},
		{grid: "_ _ _ | _ _ _ | _ _ _", numbers: "any", sum: "15", solution: "8 1 6 | 3 5 7 | 4 9 2"},
		{grid: "_ 1 _ | 4 _ _ | _ _ _", numbers: divisors, product: true},
		{grid: "18 _ _ | _ _ _ | _ _ _", numbers: divisors, product: true},
		{grid: "_ _ _ | 12 _ _ | _ _ 2", numbers: "1,2,3,4,5,6,9,12,18,36", product: true, sum: "216"},
		{grid: "18 1 _ | _ _ 9 | _ _ _", numbers: divisors, product: true},
		{grid: "18 _ 12 | _ 6 _ | _ _ _", numbers: divisors, product: true},
		{grid: "1 _ _ | _ _ _ | _ _ _", numbers: "normal", sum: "15"},
		{grid: "_ _ _ | _ _ _ | _ _ _", numbers: "whole", sum: "-2"},
		{grid: "_ _ _ | _ _ _ | _ _ _", numbers: "normal", sum: "16"},
		{grid: "8 1 6 | 3 5 9 | _ _ _", numbers: "normal"},
		{grid: "1 2 _ | _ _ _ | _ _ _", numbers: "normal", sum: "15"},
		{grid: "1 _ _ | _ _ _ | _ 1 _", numbers: "normal"},
		{grid: "0 _ _ | _ _ _ | _ _ _", numbers: "0..8", product: true},
		{grid: "1 2 _ _ | _ _ _ _ | _ _ _ _ | _ _ _ 16", numbers: "normal", sum: "34"},
		{grid: "_ -9 _ | -5 _ _ | _ _ -8", numbers: "any"},
	} {
		numbers, err := solve.ParseNumbers(c.numbers)
		if err != nil {
			t.Fatal(err)
		}
		rule := solve.Rule{Numbers: numbers, Product: c.product}
		if sum, ok := magic.ParseNumber(c.sum); ok {
			rule.Sum = &sum
		}
		out.WriteString(strings.TrimSpace(c.grid+"   "+c.numbers+" "+c.sum) + "\n")
		seen := map[solve.DeductionKind]bool{}
		for step := range solve.Explain(deductionGrid(c.grid), rule, deductionGrid(c.solution).Grid, c.several) {
			d := step.Deduction
			if seen[d.Kind] && d.Clash == solve.NoClash {
				continue
			}
			seen[d.Kind], kinds[d.Kind], clashes[d.Clash] = true, true, true
			for _, l := range []Lang{"en", "fr"} {
				out.WriteString("  ? " + l.Nudge(step, Plain) + "\n    " + l.Explain(step, Plain) + "\n")
			}
		}
		out.WriteString("\n")
	}
	if len(kinds) != len(deductionKeys) || len(clashes) < int(solve.ClashFilled) {
		t.Errorf("the grids meet only %v and %v", kinds, clashes)
	}
	wantTranscript(t, "testdata/deductions.txt", out.String())
}

func wantTranscript(t *testing.T, path, got string) {
	if strings.ContainsAny(got, "{⟦") {
		t.Error("a sentence or a fact is missing")
	}
	if *rewriteDeductions {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got {
		t.Errorf("%s differs (%v); got:\n%s", path, err, got)
	}
}

func TestWorkedTranscript(t *testing.T) {
	var out strings.Builder
	for _, c := range []struct {
		grid    string
		product bool
	}{
		{"1/3 3/4 1/6 | _ _ 7/12 | _ _ _", false},
		{"_ -1/2 _ | 1/3 _ 1 | _ _ _", false},
		{"-4 3 -2 | _ _ -3 | _ _ _", false},
		{"-6 16 18 | _ -12 _ | _ _ _", true},
		{"1/3 3/2 2 | _ _ 1/6 | _ _ _", true},
		{"0.001 _ 10 | _ _ _ | _ _ 1000", true},
		{"-2 4 -8 | _ _ _ | _ _ _", true},
	} {
		out.WriteString(c.grid + "\n")
		steps := slices.Collect(solve.Explain(deductionGrid(c.grid), solve.Rule{Numbers: solve.Any(), Product: c.product}, nil, false))
		for _, step := range steps[:4] {
			for _, l := range []Lang{"en", "fr"} {
				out.WriteString("  " + l.Explain(step, Pupil) + "\n")
			}
		}
	}
	wantTranscript(t, "testdata/worked.txt", out.String())
}

func TestAChildIsAskedForTheMissingNumber(t *testing.T) {
	for grid, want := range map[string]string{
		"6 2 _ | _ _ _ | _ _ _": "Look at row 1: 6 + 2 + ? = 15. The missing number is 7, because 6 + 2 + 7 = 15.",
		"8 _ _ | _ _ _ | 4 _ _": "Look at column 1: 8 + ? + 4 = 15. The missing number is 3, because 8 + 3 + 4 = 15.",
		"_ _ _ | _ _ _ | _ _ _": "In a 3×3 magic square, the centre is a third of the sum: 15 ÷ 3 = 5.",
	} {
		steps := slices.Collect(solve.Explain(deductionGrid(grid), solve.Rule{Sum: new(magic.Int(15))}, nil, false))
		if got := Lang("en").Explain(steps[0], Child); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
