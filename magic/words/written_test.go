package words

import (
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/notation"
)

func TestEntriesAreShownAsWrittenAndReadBack(t *testing.T) {
	for text, want := range map[string]string{
		"3+4": "3 + 4", "(-2)*(-4)": "(−2) × (−4)", "20:2": "20 ∶ 2", "sqrt81": "√81", "-3--4": "−3 − −4", "1,5*2": "1,5 × 2",
		"10^-3": "10⁻³", "2^3*2^(-1)": "2³ × 2⁻¹", "2(x+1)": "2(x + 1)", "4-2x": "4 − 2x", "-0,5": "−0,5", "8÷-2": "8 ÷ −2", "(2^3)^2": "(2³)²",
	} {
		e, err := notation.ParseExpr(text, ',')
		got := Lang("fr").Entry(e)
		if back, _ := notation.ParseExpr(got, ','); err != nil || got != want || !back.Value.Equal(e.Value) {
			t.Errorf("%s: got %q, %v", text, got, err)
		}
	}
}

func TestWorkingGoesFromWhatIsWrittenToTheTotal(t *testing.T) {
	for _, c := range []struct {
		row, want string
		product   bool
	}{
		{"8, -1, 6", "8 + (−1) + 6 = 13", false},
		{"3+4, √81, 20:2", "(3 + 4) + √81 + (20 ∶ 2) = 7 + 9 + 10 = 26", false},
		{"10^12, 10^30, 10^-8", "10¹² × 10³⁰ × 10⁻⁸ = 10³⁴", true},
		{"x+1, 2x, _", "(x + 1) + 2x = x + 2x + 1 = 3x + 1", false},
	} {
		reading, err := notation.Read([]byte(c.row+"\n1, 1, 1\n1, 1, 1"), &notation.ReadOptions{Letters: true})
		if err != nil {
			t.Fatal(c.row, err)
		}
		if got := Lang("en").Working(&reading.Written, magic.Line{}, c.product); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
