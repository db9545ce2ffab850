package fill

import (
	"strings"
	"testing"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

const english = words.Lang("en")

var kinds = activity.NewTable(Kind)

func opened(t *testing.T, text string) activity.Work {
	t.Helper()
	plan, faults := kinds.Read(link.Parse(text))
	tasks, err := kinds.Make.Whole(activity.Request{Link: text, Versions: 1})
	if faults != nil || err != nil {
		t.Fatalf("%s: %v, %v", text, faults, err)
	}
	return kinds.Begin(plan, tasks)
}

func made(t *testing.T, request string, seed uint64) activity.Work {
	t.Helper()
	return opened(t, link.Parse(request).WithSeed(seed).String())
}

func attemptOf(w activity.Work) Attempt { return w.Activity().(Attempt) }

func puzzleOf(t *testing.T, text string) Attempt {
	t.Helper()
	return attemptOf(opened(t, text))
}

// written types text in a cell, counted from 1, then Enter.
func written(a Attempt, row, col int, text string) Attempt {
	a = a.MovedTo(magic.Cell{Row: row - 1, Col: col - 1})
	for _, key := range append(strings.Split(text, ""), "Enter") {
		a, _ = a.Pressed(key, english)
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
