package puzzles

import (
	"strings"
	"testing"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

const english = words.Lang("en")

var genres = activity.NewTable(Genre(puzzle.Fill), Genre(puzzle.Judge), Genre(puzzle.Mend), Genre(puzzle.Letters), Genre(puzzle.Unknown))

func opened(t *testing.T, text string) activity.Work {
	t.Helper()
	plan, faults := genres.Read(link.Parse(text))
	blueprints, err := genres.Make.Whole(activity.Request{Link: text, Versions: 1})
	if faults != nil || err != nil {
		t.Fatalf("%s: %v, %v", text, faults, err)
	}
	return genres.Begin(plan, blueprints)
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

func pressing(a Attempt, lang words.Lang, keys ...string) Attempt {
	for _, key := range keys {
		a, _ = a.Pressed(key, lang)
	}
	return a
}

// typing types text at the cursor, then Enter.
func typing(a Attempt, lang words.Lang, text string) Attempt {
	return pressing(a, lang, append(strings.Split(text, ""), "Enter")...)
}

// cell counts from 1.
func cell(row, col int) solve.Place { return solve.CellPlace(magic.Cell{Row: row - 1, Col: col - 1}) }

func written(a Attempt, row, col int, text string) Attempt {
	return typing(a.MovedTo(cell(row, col)), english, text)
}

func faceOf(a Attempt, c magic.Cell) board.Face { return a.Picture(english).Face(c) }

func reloaded(t *testing.T, a Attempt) Attempt {
	t.Helper()
	again, ok := a.Restored(a.Progress())
	if !ok || again.Progress() != a.Progress() || len(a.Progress()) > a.LongestProgress() {
		t.Fatalf("%s is not restored", a.Progress())
	}
	return again.(Attempt)
}

func wantSaid(t *testing.T, a Attempt, want string) {
	t.Helper()
	if got, _ := a.Said(english); !strings.Contains(got, want) {
		t.Errorf("said %q, want %q in it", got, want)
	}
}

// unaided gives the right answer as a learner would.
func unaided(a Attempt, lang words.Lang) Attempt {
	for step := range a.Steps(nil) {
		switch {
		case !a.Writes(step):
		case step.Place != puzzle.Conclusion:
			a = typing(a.MovedTo(step.Place), lang, a.Text(lang, step.Value))
		case a.Move == puzzle.Decides:
			a = a.Decided(step.Value.Equal(puzzle.Verdict(true)))
		case a.Move == puzzle.Swaps:
			a = a.Tapped(step.Cells[1]).Tapped(step.Cells[0])
		default:
			a = typing(a.Tapped(step.Cells[0]), lang, a.Text(lang, step.Value))
		}
	}
	return a
}

func withSolution(a Attempt) Attempt { return unaided(a, english) }
