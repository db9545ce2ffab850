package byhand

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

func start(t *testing.T, text string) Exercise {
	t.Helper()
	e, faults := Open(link.Parse(text))
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return e
}

func restored(e Exercise, progress string) (Exercise, bool) {
	a, ok := e.Restored(progress)
	return a.(Exercise), ok
}

func withConstant(e Exercise) Exercise {
	return e.Drafting(magic.Constant(e.Order()).String(), "en").Answered()
}

// tap takes pairs of a row and a column, counted from 1.
func tap(e Exercise, places ...int) Exercise {
	for i := 0; i < len(places); i += 2 {
		e = e.Tapped(magic.Cell{Row: places[i] - 1, Col: places[i+1] - 1})
	}
	return e
}

func wantSaid(t *testing.T, e Exercise, want string) {
	t.Helper()
	if got, _ := e.Said("en"); !strings.Contains(got, want) {
		t.Errorf("said %q, want %q in it", got, want)
	}
}

// rightMove makes any one of the moves that may come now, from either end.
func rightMove(e Exercise, dice *rand.Rand) Exercise {
	step := e.lesson.Steps[e.pending()[dice.IntN(len(e.pending()))]]
	ends := []magic.Cell{step.Cell, step.Other}
	switch a := placeOf(step); step.Action {
	case magic.Explain:
		return withConstant(e)
	case magic.Write:
		return e.Tapped(step.Cell)
	case magic.Mark:
		ends = []magic.Cell{{Row: a.Row + a.Rows - 1, Col: a.Col}, {Row: a.Row, Col: a.Col + a.Cols - 1}}
	}
	first := dice.IntN(2)
	if e = e.Tapped(ends[first]); ends[0] != ends[1] {
		e = e.Tapped(ends[1-first])
	}
	return e
}

func eachExercise(do func(Exercise)) {
	for _, method := range Methods() {
		for _, order := range Orders(method) {
			do(New(method, order))
		}
	}
}

func wantBuilt(t *testing.T, e Exercise) {
	t.Helper()
	square, err := magic.New(e.Order(), &magic.Options{Method: e.Method().Name()})
	if err != nil || !magic.GridOf(e.frame()).Equal(magic.GridOf(square)) {
		t.Errorf("%s ends on another square", e.Link())
	}
}

func TestRightMovesInAnyOrderBuildTheSquare(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	eachExercise(func(e Exercise) {
		for !e.Finished() {
			before := len(e.made)
			if e = rightMove(e, dice); len(e.made) == before {
				t.Fatalf("%s refuses a right move after %s", e.Link(), e.Progress())
			}
		}
		if wantBuilt(t, e); e.Score() != 100 {
			t.Errorf("%s scores %d", e.Link(), e.Score())
		}
	})
}

func TestAnyGesturesEndWellAndCanBeResumed(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	eachExercise(func(e Exercise) {
		for gestures := 0; !e.Finished(); gestures++ {
			switch anywhere := (magic.Cell{Row: dice.IntN(e.Order()), Col: dice.IntN(e.Order())}); dice.IntN(8) {
			case 0:
				e = e.CarriedOn()
			case 1, 2:
				e = e.Helped()
			case 3:
				e = rightMove(e, dice)
			default:
				e = e.Tapped(anywhere)
			}
			for _, lang := range words.Languages() {
				said, _ := e.Said(lang)
				if said += e.Prompt(lang) + e.Picture(lang).Face(magic.Cell{}).Label; strings.ContainsAny(said, "⟦{") || gestures > 5000 {
					t.Fatalf("%s at %s: %s", e.Link(), e.Progress(), said)
				}
			}
			if gestures%5 == 0 {
				again, ok := restored(New(e.Method(), e.Order()), e.Progress())
				if !ok || again.Progress() != e.Progress() || len(e.Progress()) > e.LongestProgress() || !magic.GridOf(again.frame()).Equal(magic.GridOf(e.frame())) {
					t.Fatalf("%s: %s came back as %s", e.Link(), e.Progress(), again.Progress())
				}
			}
		}
		wantBuilt(t, e)
	})
}

func TestAMissGetsTheRuleThenAHintThenTheMove(t *testing.T) {
	e := start(t, "method=siamese&n=3")
	wantSaid(t, e.Drafting("x", "en").Answered(), "in digits")
	wantSaid(t, e.Drafting("12", "en").Answered(), "share the total equally")
	wantSaid(t, e.Drafting("12", "en").Answered().Drafting("13", "en").Answered(), "add up to 45")
	e = tap(withConstant(e.Drafting("x", "en").Answered()), 1, 2, 1, 2, 2, 2) // with a double tap
	wantSaid(t, e, "you leave through the top: come back in the bottom row")
	e = tap(e, 2, 3)
	wantSaid(t, e, "2 goes in row 3")
	if p := e.Picture("en"); p.Figure.Ghost == nil || p.Face(magic.Cell{Row: 2}).Look&board.Lit == 0 {
		t.Error("the hint is not drawn")
	}
	e = tap(e, 3, 1)
	wantSaid(t, e, "Here is the move. Up and right goes off the top")
	if e = tap(e, 2, 1, 3, 1, 2, 2, 1, 3, 2, 3, 1, 1, 3, 2); !e.Finished() || e.Score() != 90 {
		t.Errorf("one miss in ten moves scores %d", e.Score())
	}
}

func TestMarksAndSwaps(t *testing.T) {
	e := withConstant(start(t, "method=blocks&n=8"))
	wantSaid(t, tap(e, 1, 1, 1, 3), "a quarter of 8")
	wantSaid(t, tap(e, 3, 3, 3, 6, 4, 4, 5, 3), "That cell is in a block")
	wantSaid(t, tap(e, 3, 3, 3, 6, 6, 6), "Right. As 8 ÷ 2 = 4")

	dice := rand.New(rand.NewPCG(7, 8))
	for e = start(t, "method=strachey&n=10"); e.next().Action != magic.Mark; {
		e = rightMove(e, dice)
	}
	wantSaid(t, tap(e, 3, 1), "skip the first cell")
	for e.next().Action != magic.Swap {
		e = rightMove(e, dice)
	}
	wantSaid(t, tap(e, 3, 1), "Only marked cells")
	wantSaid(t, tap(e, 1, 1, 7, 1), "same place in D")
	wantSaid(t, tap(e, 10, 2, 5, 2), "Right. Swap 18")
	wantSaid(t, tap(e, 10, 2, 5, 2, 5, 2), "already swapped")
	for e.next().Action == magic.Swap {
		e = rightMove(e, dice)
	}
	if prompt := e.Prompt("en"); !strings.Contains(prompt, "instead of 505") {
		t.Errorf("before the last columns, the prompt is %q", prompt)
	}
}

func TestCarryingOnStopsAtARuleNotYetShown(t *testing.T) {
	e := tap(withConstant(start(t, "method=siamese&n=5")), 1, 3, 5, 4, 4, 5, 3, 1)
	if e.CanCarryOn() {
		t.Error("going up and right was shown only once")
	}
	if e = tap(e, 2, 2, 3, 2).CarriedOn(); e.next().Rule != "corner" || e.next().Value != 16 || e.CanCarryOn() {
		t.Errorf("stopped at %+v", e.next())
	}
	if e = tap(e, 1, 1, 2, 5).CarriedOn(); !e.Finished() || e.Score() != 87 {
		t.Errorf("7 moves of 8 score %d", e.Score())
	}
}

// Each line is a released link, progress saved for it, its score, and the rule and number of the next move.
func TestReleasedLinksAndProgress(t *testing.T) {
	golden, err := os.ReadFile("testdata/v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(golden)) {
		fields := strings.Fields(line)
		e, ok := restored(start(t, fields[0]), fields[1])
		next := "finished"
		if !e.Finished() {
			next = fmt.Sprintf("%s@%d", e.next().Rule, e.next().Value)
		}
		if got := fmt.Sprintln(e.Link(), e.Progress(), e.Score(), next); !ok || got != line {
			t.Errorf("got  %swant %s", got, line)
		}
	}
}

func TestBadLinksAndProgress(t *testing.T) {
	for text, want := range map[string]string{
		"method=strachey":      "method=strachey&n=6 []",
		"method=strachey&n=8":  "method=strachey&n=6 [n=8]",
		"method=siamese&n=101": "method=siamese&n=5 [n=101]",
		"method=lux&n=10":      "method=strachey&n=10 [method=lux]",
	} {
		if e, faults := Open(link.Parse(text)); fmt.Sprint(e.Link(), faults) != want {
			t.Errorf("%s opens %s, with %v", text, e.Link(), faults)
		}
	}
	for _, progress := range []string{"", "r", "r:3", "x:0", "_r:0", "rr_r:0", strings.Repeat("r", 13) + ":0", strings.Repeat("a", 99) + ":0"} {
		if _, ok := start(t, "method=siamese&n=3").Restored(progress); ok {
			t.Errorf("%q was taken", progress)
		}
	}
}

func TestTheRuleTheHintAndTheMoveAreAboutOneBlock(t *testing.T) {
	e := withConstant(start(t, "method=blocks&n=4")).Helped()
	wantSaid(t, e, "Each corner")
	e = tap(e, 2, 4) // nearer the centre block
	wantSaid(t, e, "Mark the cell in row 1, column 1")
	wantSaid(t, tap(e, 2, 4), "top left corner")
}

func TestHelpGoesOnFromTheSameMoveAfterAReload(t *testing.T) {
	reloaded := func(text string) Exercise {
		e := withConstant(start(t, text)).Helped()
		resumed, _ := restored(start(t, text), e.Progress())
		return resumed
	}
	wantSaid(t, reloaded("method=siamese&n=3").Helped(), "1 goes in row 1")
	wantSaid(t, reloaded("method=blocks&n=4").Helped(), "Mark the cell in row 1, column 1")
	wantSaid(t, tap(reloaded("method=blocks&n=4"), 2, 4), "Mark the cell in row 1, column 1")
}

func TestTheBlockThatIsBegunIsTheOneJudged(t *testing.T) {
	e := withConstant(start(t, "method=blocks&n=8"))
	cornersDone := tap(e, 1, 1, 2, 2, 1, 7, 2, 8, 7, 1, 8, 2, 7, 7, 8, 8)
	wantSaid(t, tap(cornersDone, 3, 3, 7, 6), "Not quite. The centre takes")
	wantSaid(t, tap(e, 1, 1, 3, 2), "Not quite. Each corner takes")
	wantSaid(t, tap(e, 1, 1, 4, 4), "Not quite. Each corner takes")
	wantSaid(t, tap(e.Helped(), 3, 3).Helped(), "starts in row 3, column 3")
	other := tap(e, 1, 1, 1, 2, 1, 7)
	if wantSaid(t, other, "First finish"); other.Result().Wrong != 0 {
		t.Error("a cell of another corner is a mistake")
	}

	cellByCell := cornersDone
	for i := range 16 {
		cellByCell = tap(cellByCell, 3+i/4, 3+i%4)
	}
	for _, done := range []Exercise{cellByCell, tap(cornersDone, 3, 3, 3, 6, 6, 3, 6, 6)} {
		if r := done.Result(); r.Wrong != 0 || done.help != unaided || done.next().Action != magic.Write {
			t.Errorf("the centre ends at %s", done.Progress())
		}
	}
}

func TestOrder6SpeaksOfWhatWasTapped(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 8))
	e := start(t, "method=strachey&n=6")
	for e.next().Action != magic.Mark {
		e = rightMove(e, dice)
	}
	wantSaid(t, tap(e, 2, 5), "only A and D")
	for e.next().Action != magic.Swap {
		e = rightMove(e, dice)
	}
	for row, want := range map[int][2]string{1: {"8 ", "below"}, 4: {"35 ", "above"}} {
		picked := tap(e, row, 1)
		if wantSaid(t, tap(picked, 6, 6, 6, 5), want[0]+"swaps with the number 3 rows "+want[1]); !strings.Contains(picked.Prompt("en"), want[0]) {
			t.Errorf("the prompt is %q", picked.Prompt("en"))
		}
	}
}

func TestWrongMovesAreCountedAndKept(t *testing.T) {
	e := start(t, "method=siamese&n=3").Drafting("x", "en").Answered().Drafting("12", "en").Answered()
	e = tap(withConstant(e), 3, 3).Helped()
	again, ok := restored(e, "h:2w2")
	if e.Progress() != "h:2w2" || !ok || again.Result() != e.Result() || e.Result().Wrong != 2 {
		t.Errorf("%s gives %+v, and then %+v", e.Progress(), e.Result(), again.Result())
	}
	for !e.Finished() {
		e = e.Helped()
	}
	if said, _ := e.Said("fr"); e.Score() != 0 || strings.Contains(said, "Bravo") {
		t.Errorf("with %d%%: %s", e.Score(), said)
	}
}

func TestTheMagicSumCanBeSkipped(t *testing.T) {
	start := New(magic.DefaultMethod(5), 5)
	e := start.Skipped()
	if wantSaid(t, e, "65"); e.AsksConstant() || e.Progress() != start.Helped().Helped().Helped().Progress() {
		t.Errorf("it leads to %s", e.Progress())
	}
}

func TestWhatIsNotYetConfirmedSurvivesAReload(t *testing.T) {
	golden, err := os.ReadFile("testdata/v3.txt")
	if err != nil {
		t.Fatal(err)
	}
	finish := []func(Exercise) Exercise{Exercise.Answered, func(e Exercise) Exercise { return tap(e, 2, 1, 2, 2) }}
	for i, line := range slices.Collect(strings.Lines(string(golden))) {
		fields := strings.Fields(line)
		a, ok := start(t, fields[0]).Restored(fields[1])
		if !ok || a.Progress() != fields[1] || len(finish[i](a.(Exercise)).made) != len(a.(Exercise).made)+1 {
			t.Errorf("%s came back as %s", line, a.Progress())
		}
	}
}
