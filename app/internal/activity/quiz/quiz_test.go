package quiz

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/results/scorm"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

var kinds = activity.NewTable(Kind(puzzle.Fill), Kind(puzzle.Judge), Kind(puzzle.Mend), Kind(puzzle.Letters), Kind(puzzle.Unknown))

func workOn(t *testing.T, text string) activity.Work {
	t.Helper()
	plan, faults := kinds.Read(link.Parse(text))
	tasks, err := kinds.Make.Whole(activity.Request{Link: text, Versions: 1})
	if faults != nil || err != nil {
		t.Fatalf("%s: %v, %v", text, faults, err)
	}
	return kinds.Begin(plan, tasks)
}

func opened(t *testing.T, text string) Attempt {
	t.Helper()
	return workOn(t, text).Activity().(Attempt)
}

func typing(a Attempt, lang words.Lang, text string) Attempt {
	for _, key := range append(strings.Split(text, ""), "Enter") {
		a, _ = a.Pressed(key, lang)
	}
	return a
}

func wantSaid(t *testing.T, a Attempt, want string) {
	t.Helper()
	if got, _ := a.Said("en"); !strings.Contains(got, want) {
		t.Errorf("said %q, want %q in it", got, want)
	}
}

func gridText(a Attempt) string {
	var cells []string
	for _, c := range cellsOf(a.order()) {
		cells = append(cells, strings.ReplaceAll(a.face("en", c).Text, " ", ""))
	}
	return strings.Join(cells, ",")
}

func eachPuzzle(t *testing.T, do func(name string, a Attempt)) {
	for _, task := range []string{"task=judge", "task=mend", "task=letters", "task=unknown", "kind=powers", "kind=powers&unlisted=1&sum=hidden",
		"task=judge&kind=thousands", "task=mend&kind=fractions&sum=hidden", "task=letters&kind=decimals&sum=hidden", "task=unknown&kind=fractions"} {
		for order := 3; order <= 4; order++ {
			w := workOn(t, fmt.Sprintf("%s&n=%d&level=rising&count=3&seed=%d", task, order, order))
			for i, a := range w.Activities {
				do(w.Tasks[i].Link, a.(Attempt))
			}
		}
	}
}

// unaided gives the right answer as a learner would.
func unaided(a Attempt, lang words.Lang) Attempt {
	for _, step := range a.working {
		switch place, _ := placeOf(step); step.Kind {
		case puzzle.AllAgree, puzzle.TwoDiffer:
			a = a.Decided(step.Kind == puzzle.AllAgree)
		case puzzle.Swap:
			a = a.Tapped(step.Cells[1]).Tapped(step.Cells[0])
		case puzzle.Replace:
			a = typing(a.Tapped(step.Cell), lang, lang.PuzzleValue(a.Puzzle, step.Value))
		case puzzle.AddLine, puzzle.DeduceCell, puzzle.FindLetter:
			a = typing(a.MovedTo(place), lang, lang.PuzzleValue(a.Puzzle, step.Value))
		}
	}
	return a
}

func TestTheKeyTypedInScoresFullMarks(t *testing.T) {
	eachPuzzle(t, func(name string, a Attempt) {
		for _, lang := range words.Languages() {
			if done := unaided(a, lang); done.Result() != (activity.Result{Done: true, Score: 100}) {
				t.Errorf("%s in %s ends at %s", name, lang, done.Progress())
			}
		}
		if alone := opened(t, name); gridText(alone) != gridText(a) {
			t.Errorf("%s sets %s, not %s", name, gridText(alone), gridText(a))
		}
	})
}

func TestHintsAloneFinishWithNoScoreAndSurviveAReload(t *testing.T) {
	eachPuzzle(t, func(name string, a Attempt) { finishByHints(t, name, a) })
}

func finishByHints(t *testing.T, name string, a Attempt) {
	for presses := 0; !a.solved; presses++ {
		a = a.Hinted()
		said, _ := a.Said("fr")
		again, ok := a.Restored(a.Progress())
		if !ok || again.Result() != a.Result() || len(a.Progress()) > a.LongestProgress() || strings.ContainsAny(said, "⟦{") || presses > 4*len(a.places) {
			t.Fatalf("%s at %s: %s", name, a.Progress(), said)
		}
		if a.NextHint() == "explain" && !a.solved && again.(Attempt).Hinted().Result() != a.Result() {
			t.Fatalf("%s: a nudge is charged at %s", name, a.Progress())
		}
	}
	if said, _ := a.Said("fr"); a.Result().Score != 0 || a.Result().Wrong != 0 || strings.Contains(said, "Bravo") {
		t.Errorf("%s ends with %+v: %s", name, a.Result(), said)
	}
	card := a.Card("en")
	if text := strings.Join(append(card.Correction(), card.Instruction, card.Label, card.Answer), " "); strings.ContainsAny(text, "⟦{") || card.Correction() == nil {
		t.Errorf("%s on paper: %s", name, text)
	}
}

func TestAVerdictNeedsItsSums(t *testing.T) {
	for _, start := range workOn(t, "task=judge&level=hard&count=4&seed=1").Activities {
		a := start.(Attempt)
		if guess := a.Decided(true).Decided(false); guess.Result() != (activity.Result{}) {
			t.Fatalf("a guess gives %+v", guess.Result())
		}
		for range magic.Lines(3) { // the first row's sum, copied all round
			a = typing(a, "en", a.Sum().String())
		}
		if a = a.Decided(!a.IsMagic()); a.solved || a.wrong != 1 {
			t.Fatalf("the wrong verdict gives %+v", a.Result())
		}
		if !a.IsMagic() {
			wantSaid(t, a.Decided(true), "Add up the diagonal")
		}
		if a = unaided(a, "en"); a.Result() != (activity.Result{Done: true, Score: 66, Wrong: 1}) {
			t.Errorf("after one mistake: %+v", a.Result())
		}
	}
}

func TestAWrongMendIsCountedAndUndone(t *testing.T) {
	for _, level := range []string{"easy", "medium"} {
		a := opened(t, "task=mend&seed=2&level="+level)
		wrong := typing(a.Tapped(magic.Cell{}), "en", "99").Tapped(magic.Cell{Col: 1})
		if wantSaid(t, wrong, "would make"); gridText(wrong) != gridText(a) || unaided(wrong, "en").Result().Score != 66 {
			t.Errorf("%s: %s, then %+v", level, gridText(wrong), unaided(wrong, "en").Result())
		}
	}
}

func TestATypedMendIsNeitherDroppedNorTriedByLeavingIt(t *testing.T) {
	a, _ := opened(t, "task=mend&seed=2").Pressed("7", "en")
	for _, left := range []Attempt{a.Tapped(magic.Cell{Col: 1}), a.Hinted()} {
		if wantSaid(t, left, "or erase it"); left.draft != "7" || left.Cursor != a.Cursor || left.wrong != 0 {
			t.Errorf("it is saved as %s, with %q typed", left.Progress(), left.draft)
		}
	}
}

func TestAnEqualExpressionIsRightWithANudge(t *testing.T) {
	a := opened(t, "task=letters&blanks=2&seed=1")
	first := a.Cursor
	long := typing(a, "fr", at(a.key, first.Cell).String()+"+0,5-0,5")
	wantSaid(t, long, "can be written more simply")
	wantSaid(t, long.Checked(), "All right so far")
	if again, ok := a.Restored(long.Progress()); !ok || gridText(again.(Attempt)) != gridText(long) {
		t.Errorf("%s is not restored", long.Progress())
	}
	wantSaid(t, typing(a, "en", "2+"), "2+")
}

func TestAGuessAtTheLastBlankCountsHoweverItIsLeft(t *testing.T) {
	a, _ := opened(t, "task=letters&blanks=1&seed=1").Pressed("x", "en")
	for _, left := range []Attempt{a.Entered(), a.Hinted(), a.MovedTo(Place{IsCell: true, Cell: magic.Cell{Row: (a.Cursor.Cell.Row + 1) % 3}})} {
		if left.wrong != 1 {
			t.Errorf("it is saved as %s", left.Progress())
		}
	}
}

func TestAWrongEntryCountsOnce(t *testing.T) {
	a := typing(opened(t, "task=unknown&seed=1"), "en", "99").Checked()
	wantSaid(t, a, "not the value of x")
	restored, _ := a.Restored(a.Progress())
	if a = restored.(Attempt).Checked(); a.wrong != 1 || typing(a, "en", "98").Checked().wrong != 2 {
		t.Errorf("checked again: %s", a.Progress())
	}
	c := a.empty()[0]
	if a = typing(a.MovedTo(c), "en", "1,000").Checked(); a.face("en", c.Cell) != (board.Face{Text: "1000", Look: board.Entered | board.Wrong}) {
		t.Errorf("the cell shows %+v", a.face("en", c.Cell))
	}
}

func TestAHintStartsWithAWrongCell(t *testing.T) {
	start := opened(t, "task=letters&seed=1")
	a := typing(start, "en", "2x+12").Checked().Hinted()
	wantSaid(t, a, "First look again at row 1")
	a = a.Hinted()
	if wantSaid(t, a, "row 1, column 1: it is not right"); a.NextHint() != "remove" {
		t.Errorf("next comes %s", a.NextHint())
	}
	if a = a.Hinted(); gridText(a) != gridText(start) || a.Cursor != start.Cursor || a.Result() != (activity.Result{Hints: 1, Wrong: 1}) {
		t.Errorf("it ends at %s", a.Progress())
	}
}

func TestXIsMarkedAtOnceAndThenPutInTheCells(t *testing.T) {
	start := opened(t, "task=unknown&seed=1")
	note := func(a Attempt) string { return a.face("en", magic.Cell{}).Note }
	wrong := typing(start, "en", "7")
	if wantSaid(t, wrong, "not the value of x"); wrong.Cursor != OfLetter('x') || wrong.wrong != 1 || note(wrong)+note(start) != "" {
		t.Errorf("7 leads to %s, with the note %q", wrong.Progress(), note(wrong))
	}
	for _, a := range []Attempt{typing(wrong, "en", "8"), start.Hinted().Hinted()} {
		if note(a) != "= 13" {
			t.Errorf("at %s, x + 5 has the note %q", a.Progress(), note(a))
		}
	}
}

func TestARightVerdictCrossesNoSumAndClaimsNoMore(t *testing.T) {
	a := typing(typing(opened(t, "task=judge&seed=1").Hinted(), "en", "31"), "en", "30").Decided(false)
	wantSaid(t, a, "Well done: you solved it. Score: 100%")
	for _, line := range magic.Lines(3) {
		if sum := a.sum("en", line); sum.Status != board.Open {
			t.Errorf("%v shows %+v", line, sum)
		}
	}
}

// Each line is a link, progress saved for it, then the grid and the result that they give.
func TestReleasedProgress(t *testing.T) {
	golden, err := os.ReadFile("testdata/v2.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(golden)) {
		fields := strings.Fields(line)
		w, ok := workOn(t, fields[0]).Restored(fields[1])
		if got := fmt.Sprintf("%s %s %s %+v\n", w.Plan.Link(), w.Progress(), gridText(w.Activity().(Attempt)), w.Result()); !ok || got != line {
			t.Errorf("got  %swant %s", got, line)
		}
	}
	for _, progress := range []string{"", "x", "100", "0,1/0", "0,x", "0,1234567890123", "0,,,,,,,,,2", "0,1,,,,,,,,1", "0,,,,,,,,,,"} {
		if _, ok := opened(t, "task=judge&seed=1").Restored(progress); ok {
			t.Errorf("%q was taken", progress)
		}
	}
}

func TestTwelveOfTheLargestFitTheSuspendData(t *testing.T) {
	for _, task := range []string{"judge&kind=thousands", "mend&kind=fractions", "letters&kind=decimals&level=hard", "letters&kind=fractions&level=hard", "unknown&kind=thousands"} {
		if longest := opened(t, "n=8&seed=1&task="+task).LongestProgress(); 12*(longest+1)+2 > scorm.MaxProgress {
			t.Errorf("%s may take %d characters", task, longest)
		}
	}
}
