package puzzles

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

const (
	loShu  = "grid=8,_,6,_,5,_,4,_,2&numbers=normal&sum=15"
	hidden = "grid=8,1,6,_,5,_,_,_,_&numbers=normal"
)

func TestEqualValuesAreRight(t *testing.T) {
	for _, text := range []string{"1/2", "2/4", "0,5", "0.5", "0.50"} {
		a := puzzleOf(t, "grid=4,_,3,1.5,2.5,3.5,2,4.5,1&numbers=0.5,1,1.5,2,2.5,3,3.5,4,4.5&kind=fractions")
		if a = written(a, 1, 2, text); !a.Solved() || a.Result().Score != 100 {
			t.Errorf("%s is not taken for a half", text)
		}
	}
}

func TestBadEntriesAreRefusedAndKept(t *testing.T) {
	for text, want := range map[string]string{"12": "12 is not one of the numbers", "1/0": "1/0", "--": "“--”"} {
		a := written(puzzleOf(t, loShu), 1, 2, text)
		wantSaid(t, a, want)
		if face := faceOf(a, a.Cursor.Cell); face.Look&board.Wrong == 0 || a.grid().Grid.Blanks() != 4 {
			t.Errorf("%s: the cell shows %+v", text, face)
		}
	}
	wantSaid(t, written(puzzleOf(t, loShu), 1, 1, "3"), "given")
}

func TestUndoAndTheTray(t *testing.T) {
	tray := func(a Attempt) string { return fmt.Sprint(a.Tray()) }
	first := puzzleOf(t, loShu)
	a := written(written(first, 1, 2, "1"), 1, 2, "9")
	if got := tray(a); got != "[{1 false} {3 false} {7 false} {9 true}]" {
		t.Errorf("the tray is %s", got)
	}
	if got := tray(a.Undone()); got != "[{1 true} {3 false} {7 false} {9 false}]" {
		t.Errorf("after undoing, the tray is %s", got)
	}
	if a = a.Undone().Undone(); a.CanUndo() || tray(a) != tray(first) {
		t.Error("undoing all does not lead back to the start")
	}
}

func TestCheckPointsToTheFault(t *testing.T) {
	a := puzzleOf(t, loShu)
	wantSaid(t, a.Checked(), "Nothing to check")
	wantSaid(t, written(a, 1, 2, "1").Checked(), "3 more to find")
	wrong := written(a, 3, 2, "7").Checked()
	wantSaid(t, wrong, "Row 3 makes 4 + 7 + 2 = 13, not 15.")
	if lit := func(row int) bool { return faceOf(wrong, magic.Cell{Row: row}).Look&board.Lit != 0 }; !lit(2) || lit(1) {
		t.Error("row 3 alone should be lit")
	}
	sparse := puzzleOf(t, "grid=8,1,_,_,_,_,_,_,_&numbers=normal&sum=15")
	wantSaid(t, written(sparse, 3, 3, "8").Checked(), "8 is used too often")
	wantSaid(t, written(sparse, 3, 3, "3").Checked(), "in row 3 leads to a dead end")
	product := puzzleOf(t, "grid=2,_,12,36,6,1,3,_,18&numbers=1,2,3,4,6,9,12,18,36&sum=216&kind=products")
	wantSaid(t, written(product, 1, 2, "4").Checked(), "Row 1 makes 2 × 4 × 12 = 96, not 216.")
}

func TestAHiddenSumStaysHidden(t *testing.T) {
	a := written(written(puzzleOf(t, hidden), 2, 1, "3"), 2, 3, "2").Checked()
	wantSaid(t, a, "Row 2 makes 3 + 5 + 2 = 10, which is not the magic sum.")
	said, _ := a.Said(english)
	shown := said + english.PuzzleInstruction(a.Puzzle)
	for _, line := range magic.Lines(3) {
		sum := a.PictureWith(english, true).Sum(line)
		if shown += " " + sum.Text + a.Addition(english, line); sum.Status == board.Right || sum.Status == board.Off {
			t.Errorf("%v is judged", line)
		}
	}
	if strings.Contains(shown, "15") {
		t.Errorf("the sum shows in %q", shown)
	}
}

func TestHintsNudgeThenExplainThenWrite(t *testing.T) {
	a := puzzleOf(t, loShu).Hinted()
	wantSaid(t, a, "8 + ? + 6 = 15")
	if a = a.Hinted(); a.NextHint() != Write {
		t.Fatalf("next comes %s", a.NextHint())
	}
	wantSaid(t, a, "has one blank left")
	if a = a.Hinted().Undone().Hinted().Hinted().Hinted(); a.grid().Grid.Blanks() != 3 || withSolution(a).Result().Score != 75 {
		t.Errorf("one cell of four, explained twice, leaves %d blanks and scores %d", a.grid().Grid.Blanks(), withSolution(a).Result().Score)
	}

	a = written(puzzleOf(t, loShu), 2, 1, "7").Hinted()
	wantSaid(t, a, "look again at row 2")
	wantSaid(t, a.Hinted(), "does not have 7 in row 2, column 1")
	if a.Hinted().Hinted().grid().Grid.Blanks() != 4 {
		t.Error("the wrong entry was not removed")
	}
}

func TestHintsFinishEveryKindFromAnyMess(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	requests := []string{"n=8&level=hard", "n=5&level=medium&kind=signed&sum=hidden"}
	for _, kind := range recipe.BasicKinds() {
		for _, level := range puzzle.Levels() {
			requests = append(requests, fmt.Sprintf("n=3&kind=%s&level=%s&sum=hidden", kind, level), fmt.Sprintf("n=4&kind=%s&level=%s", kind, level))
		}
	}
	states := []activity.Work{opened(t, "grid=_,_,_,_,5,_,_,_,_"), opened(t, "grid=1,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_&numbers=normal"), opened(t, "grid=1,_,_,_,_,_,_,_,_&numbers=any")}
	for i, request := range requests {
		states = append(states, made(t, request, uint64(i)))
	}
	for _, s := range states {
		a := attemptOf(s)
		for range 3 {
			x := magic.Int(dice.Int64N(9))
			if tray := a.Tray(); tray != nil {
				x = tray[dice.IntN(len(tray))].Value
			}
			a = a.Dropped(x, a.Blanks()[dice.IntN(len(a.Blanks()))])
		}
		for presses := 0; !a.Solved(); presses++ {
			if presses > 300 {
				t.Fatalf("%s: hints stall at %s", s.Plan.Link(), s.With(a).Progress())
			}
			for _, lang := range words.Languages() {
				checked, _ := a.Checked().Said(lang)
				if said, _ := a.Hinted().Said(lang); strings.ContainsAny(said+checked, "⟦{") {
					t.Fatalf("%s: %s %s", s.Plan.Link(), said, checked)
				}
			}
			a = a.Hinted()
		}
		property := magic.Magic
		if a.Rule.Product {
			property = magic.Multiplicative
		}
		if !magic.Check(a.grid()).Has(property) {
			t.Errorf("%s: solved as %s", s.Plan.Link(), s.With(a).Progress())
		}
	}
}

func TestAnyOfSeveralSolutionsIsAccepted(t *testing.T) {
	first := puzzleOf(t, "grid=8,_,_,_,5,_,_,_,2")
	if rules := english.PuzzleInstruction(first.Puzzle); !strings.Contains(rules, "1 to 9") || !strings.Contains(rules, "several solutions") {
		t.Errorf("the rules are %q", rules)
	}
	for _, digits := range []string{"163749", "341967"} {
		a := first
		for i, c := range a.Blanks() {
			if a = written(a, c.Row+1, c.Col+1, digits[i:i+1]); i == 1 {
				wantSaid(t, a.Checked(), "All right so far")
			}
		}
		if !a.Solved() {
			t.Errorf("%s is refused", digits)
		}
	}
	// Where the sum is free, two lines are held against each other.
	loose := puzzleOf(t, "grid=1,2,_,_,_,_,_,_,_&numbers=whole")
	wantSaid(t, written(written(written(loose, 1, 3, "3"), 2, 1, "1"), 3, 1, "1").Checked(), "Column 1 makes 1 + 1 + 1 = 3, but row 1 makes 6.")
	wantSaid(t, written(loose, 1, 3, "1/2"), "not one of the numbers")
	if loose.Tray() != nil {
		t.Error("all whole numbers cannot be laid out")
	}
}

func TestAGridThatCannotBePlayedSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"grid=1,_,_,_,4,_,_,_,_&numbers=normal":              "no solution",
		"grid=8,1,6,3,5,7,4,9,2":                             "no blanks",
		"grid=1,_,_,_,_,_,_,_,_&numbers=whole&kind=products": "roduct",
	} {
		s := opened(t, text)
		wantSaid(t, attemptOf(s), want)
		if attemptOf(s).Open() || s.Result().Done {
			t.Errorf("%s can be played or finished", text)
		}
	}
}

func TestATileWaitsForItsCell(t *testing.T) {
	corner, centre := magic.Cell{}, magic.Cell{Row: 1, Col: 1}
	a := puzzleOf(t, "grid=_,1,6,3,_,7,4,9,_&numbers=normal").Picked(magic.Int(5))
	if a.grid().Grid.Blanks() != 3 {
		t.Fatal("the tile went into a cell that nobody chose")
	}
	a = a.Tapped(centre).Tapped(corner).Picked(magic.Int(8))
	if got := link.GridText(a.grid(), magic.Decimals); got != "8,1,6,3,5,7,4,9,_" || !a.Picked(magic.Int(2)).Solved() {
		t.Errorf("the grid is %s", got)
	}
}

func TestAHintIsChargedOnceAcrossAReload(t *testing.T) {
	a := puzzleOf(t, loShu).Hinted().Hinted()
	again, _ := a.Restored(a.Progress())
	if score := withSolution(again.(Attempt).Hinted().Hinted()).Result().Score; score != 75 {
		t.Errorf("one cell of four scores %d", score)
	}
}

func TestNumbersAreReadInTheLearnersLanguage(t *testing.T) {
	for _, text := range []string{"1,000", "1 000", "1000"} {
		if !written(puzzleOf(t, "grid=8000,_,6000,3000,5000,7000,4000,9000,2000&numbers=any&sum=shown"), 1, 2, text).Solved() {
			t.Errorf("%s is not a thousand", text)
		}
	}
}

func TestRedoAndPencilMarks(t *testing.T) {
	top, three := magic.Cell{Col: 1}, magic.Int(3)
	start := puzzleOf(t, loShu)
	a := start.PencilTaken().Dropped(three, top).Picked(magic.Int(1)).Picked(magic.Int(9)).Picked(magic.Int(9))
	if face := faceOf(a, top); face.Note != "1 3" || face.Text != "" || a.Progress() != start.Progress() {
		t.Fatalf("the cell shows %+v, and %s is saved", face, a.Progress())
	}
	if a.Erased().note(english, top) != "" || a.Erased().Undone().note(english, top) != "1 3" || a.Hinted().Hinted().Hinted().grid().Grid.Blanks() != 3 {
		t.Error("the marks are not erased and brought back, or a hint writes in pencil")
	}
	a = a.PencilTaken().Dropped(three, top)
	if undone := a.Undone(); faceOf(undone, top).Note != "1 3" || undone.Redone().Progress() != a.Progress() || undone.Dropped(magic.Int(1), top).CanRedo() {
		t.Errorf("undone: %s, redone: %s", undone.Progress(), undone.Redone().Progress())
	}
}

func TestALineThatComesRightIsMarkedUnlessTheSumIsHidden(t *testing.T) {
	const grid = "grid=8,_,6,_,5,_,4,_,2&numbers=normal"
	wantSaid(t, written(puzzleOf(t, grid+"&sum=15"), 1, 2, "1"), "8 + 1 + 6 = 15")
	for _, a := range []Attempt{written(puzzleOf(t, grid), 1, 2, "1"), written(puzzleOf(t, grid+"&sum=15"), 1, 2, "3")} {
		if a.Reply.Made || len(a.Reply.lines) > 0 {
			t.Errorf("%s is marked", a.Progress())
		}
	}
}

func TestAnEasyPuzzleSpeaksToAChild(t *testing.T) {
	a := puzzleOf(t, "grid=8,_,6,_,5,_,4,_,2&numbers=normal&sum=15&level=easy").Hinted()
	wantSaid(t, a, "8 + ? + 6 = 15")
	wantSaid(t, a.Hinted(), "8 + 1 + 6 = 15")
}

func TestTheCorrectionReachesEveryBlank(t *testing.T) {
	for request, want := range map[string]string{
		"kind=fractions&level=medium&n=4": "denominator", "unlisted=1&blanks=1": "= ", "kind=signed&sum=hidden": "opposite",
		"grid=8,_,_,_,5,_,_,_,2&numbers=normal": "row 3, column 2",
	} {
		a := attemptOf(made(t, request, 1))
		card := a.Card(english)
		if steps := card.Correction(); len(steps) < len(a.Blanks()) || len(steps) > len(a.Blanks())+1 || !strings.Contains(strings.Join(steps, " "), want) || (card.Caption == "") == a.TellsNumbers() {
			t.Errorf("%s: %q under %q", request, steps, card.Caption)
		}
	}
}

func TestSpacesBetweenDigitsDoNotCountTowardsTheLimit(t *testing.T) {
	a := written(puzzleOf(t, "grid=8e9,1e9,_,_,5e9,_,_,_,_&numbers=any"), 2, 1, "3 000 000 000")
	if x, _ := a.grid().At(1, 0); !x.Equal(magic.Int(3e9)) {
		t.Errorf("the cell holds %s", x)
	}
}
