package maths

import (
	"fmt"
	"strings"
	"testing"
)

func TestFormulasAreFoundAndNothingIsLost(t *testing.T) {
	for _, marked := range []string{
		"Row 3 makes [4 + 7 + 2 = 13], not 15.", "Il y a [6 + 2 + ? = 15]\u00a0: trouve-le.", "So [−1/2] goes in a cell.", "It is a + sign, and/or 2026/12/25.",
		"[5 × (5² + 1) ÷ 2 = 65].", "[2x − 4 = x/2], so [x = 8/3].", "Is it [1 + 2]? Yes", "", "a  b",
	} {
		got := ""
		for _, run := range Runs(strings.NewReplacer("[", "", "]", "").Replace(marked)) {
			if run.Formula {
				run.Text = "[" + run.Text + "]"
			}
			got += run.Text
		}
		if got != marked {
			t.Errorf("got %q, want %q", got, marked)
		}
	}
}

func TestParts(t *testing.T) {
	if got := fmt.Sprintf("%q %q", Parts("−3x/4 + 1/2"), Letters("2x − ab + c")); got != `[{"−" ""} {"3x" "4"} {" + " ""} {"1" "2"} {"" ""}] ["2" "x" " − ab + " "c" ""]` {
		t.Error(got)
	}
}

func TestALongFormulaBreaksAtItsEqualsSigns(t *testing.T) {
	for _, marked := range []string{"4 + 7 + 2 = 13", "(x − 2) + (2x − 4)|= 3x − 6|= 3 − 3x", "(x − 2)|+ (x − 3)|+ (1/2 − 2x)|= −9/2"} {
		if got := strings.Join(Pieces(strings.ReplaceAll(marked, "|", " ")), "|"); got != marked {
			t.Errorf("got %q, want %q", got, marked)
		}
	}
}
