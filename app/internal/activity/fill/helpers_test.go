package fill

import (
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

const english = words.Lang("en")

func surveyed(sheet Sheet) State {
	for survey := NewSurvey(sheet); ; {
		if state, done := survey.Step(); done {
			return state
		}
	}
}

func open(t *testing.T, text string) State {
	t.Helper()
	sheet, problem := ReadSheet(link.Parse(text))
	if problem != nil {
		t.Fatalf("%s: %s", text, problem.In(english))
	}
	return surveyed(sheet)
}

func made(t *testing.T, request string, seed uint64) State {
	t.Helper()
	settings, faults := ReadSettings(link.Parse(request))
	if len(faults) > 0 {
		t.Fatalf("%s: %v", request, faults)
	}
	for maker := NewMaker(settings, seed); ; {
		if done, err := maker.Step(); err != nil {
			t.Fatalf("%s: %v", request, err)
		} else if done {
			return surveyed(maker.Sheet())
		}
	}
}

// typed types text in a cell, counted from 1, then Enter.
func typed(a Attempt, row, col int, text string) Attempt {
	a = a.MovedTo(magic.Cell{Row: row - 1, Col: col - 1})
	for _, key := range append(strings.Split(text, ""), "Enter") {
		a, _ = a.Pressed(key)
	}
	return a
}

func wantSaid(t *testing.T, a Attempt, want string) {
	t.Helper()
	if got, _ := a.Said(english); !strings.Contains(got, want) {
		t.Errorf("said %q, want %q in it", got, want)
	}
}

func withSolution(a Attempt) Attempt {
	for _, c := range a.blanks() {
		x, _ := a.solution.At(c.Row, c.Col)
		a = a.MovedTo(c).Entered(x)
	}
	return a
}
