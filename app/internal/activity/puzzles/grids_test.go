package puzzles

import (
	"fmt"
	"strings"
	"testing"

	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/results/scorm"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
)

func TestALinkBringsBackItsPuzzles(t *testing.T) {
	for i, kind := range recipe.BasicKinds() {
		for _, rest := range []string{"&level=medium", "&count=4&level=rising&sum=hidden"} {
			request := "n=4&kind=" + string(kind) + rest
			asked, _ := recipe.Read(link.Parse(request))
			first := made(t, request, uint64(i))
			again := opened(t, first.Plan.Link().String())
			if like, _ := again.Plan.Parts[0].Another(); again.Plan.Link().String() != first.Plan.Link().String() || like.WithSeed(0).String() != asked.Link().String() {
				t.Errorf("%s came back as %s, to make %s", first.Plan.Link(), again.Plan.Link(), like)
			}
			for j := range again.Activities {
				if p, q := attemptOf(again.Turned(j)), attemptOf(first.Turned(j)); !p.Unique() || !p.Solution.Grid.Equal(q.Solution.Grid) || english.PuzzleInstruction(p.Puzzle) != english.PuzzleInstruction(q.Puzzle) {
					t.Errorf("%s: puzzle %d differs", first.Plan.Link(), j+1)
				}
			}
		}
	}
}

func TestBadLinks(t *testing.T) {
	const grid = "8,_,6,_,5,_,4,_,2"
	for text, want := range map[string]string{
		"grid=1,2,3":                                  "grid=1,2,3",
		"grid=" + grid + "&numbers=prime":             "numbers=prime",
		"grid=" + grid + "&sum=x":                     "sum=x",
		"grid=" + grid + "&sum=15:15":                 "sum=15:15",
		"grid=" + grid + "&count=3":                   "count=3", // cut short on its way
		"grid=" + grid + "&kind=roman":                "kind=roman",
		"grid=" + strings.Repeat(grid+":", 12) + grid: "1 to 12",
		"grid=" + strings.Repeat("_,", 9999) + "_":    "too large",
	} {
		if item, faults := readGrids(link.Parse(text)); item != nil || !strings.Contains(faults[0].In(english), want) {
			t.Errorf("%.40s: %v", text, faults)
		}
	}
	settings, faults := recipe.Read(link.Parse("n=6&kind=products&level=hard&count=99"))
	if got := fmt.Sprint(settings.Link(), faults); got != "n=6&kind=normal&level=hard&seed=0 [kind=products count=99]" {
		t.Error(got)
	}
}

func TestASetScoresItsMean(t *testing.T) {
	s := made(t, "count=3", 1)
	s = s.Turned(-1)
	s = s.With(withSolution(attemptOf(s))).NextToDo()
	if s.Current != 0 || s.Result().Score != 33 || s.Result().Done {
		t.Errorf("on puzzle %d with %d%%", s.Current+1, s.Result().Score)
	}
	for range 2 {
		s = s.With(withSolution(attemptOf(s))).NextToDo()
	}
	if !s.Result().Done || s.Result().Score != 100 {
		t.Errorf("all solved scores %d", s.Result().Score)
	}
}

func TestTheLargestSetsFitTheSuspendData(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.Range, puzzle.Signed, puzzle.Decimals, puzzle.Fractions} {
		s := made(t, fmt.Sprintf("n=%d&count=%d&level=hard&kind=%s", puzzle.MaxOrder, puzzle.MaxPuzzles, kind), 7)
		for range s.Activities {
			s = s.With(withSolution(attemptOf(s))).Turned(1)
		}
		t.Logf("%s: %d characters, at most %d", kind, len(s.Progress()), s.LongestProgress())
		if !s.Result().Done || len(s.Progress()) > s.LongestProgress() || s.LongestProgress() > scorm.MaxProgress {
			t.Errorf("%s does not fit in %d", kind, scorm.MaxProgress)
		}
	}
}

func TestATeachersPowersStayAsWritten(t *testing.T) {
	for text, want := range map[string]string{
		"grid=10%5E3,_,10%5E1,_,1,_,_,_,_&numbers=any&kind=products": "10³ 10⁻⁴ 10¹ 10⁻² 10⁰ 10² 10⁻¹ 10⁴ 10⁻³",
		"grid=2%5E3,1,6,_,5,_,_,_,_&numbers=normal":                  "2³ 1 6 3 5 7 4 9 2",
	} {
		w := opened(t, text)
		a := withSolution(attemptOf(w))
		var onScreen, onPaper []string
		for c := range magic.Cells(a.order()) {
			_, answer := a.Card(english).Cell(c)
			onScreen, onPaper = append(onScreen, faceOf(a, c).Text), append(onPaper, answer)
		}
		if strings.Join(onScreen, " ") != want || strings.Join(onPaper, " ") != want || w.Plan.Link().String() != text {
			t.Errorf("%s shows %v, prints %v and is handed on as %s", text, onScreen, onPaper, w.Plan.Link())
		}
	}
}
