package fill

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/results/scorm"
	"magicsquare/magic/puzzle"
)

// Each line is a released link, progress saved for it, and the score of that progress.
func TestReleasedLinksAndProgress(t *testing.T) {
	golden, err := os.ReadFile("testdata/v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(golden)) {
		fields := strings.Fields(line)
		s, ok := open(t, fields[0]).Restored(fields[1])
		if got := fmt.Sprintln(s.Link(), s.Progress(), s.Score()); !ok || got != line {
			t.Errorf("got  %swant %s", got, line)
		}
	}
}

func TestALinkBringsBackItsPuzzles(t *testing.T) {
	for i, kind := range puzzle.Kinds() {
		for _, rest := range []string{"&level=medium", "&count=4&level=rising&sum=hidden"} {
			s := made(t, "n=4&kind="+string(kind)+rest, uint64(i))
			again := open(t, s.Link().String())
			if again.Link().String() != s.Link().String() || again.Settings.Link().String() != s.Settings.Link().String() {
				t.Errorf("%s came back as %s, to make %s", s.Link(), again.Link(), again.Settings.Link())
			}
			for j, p := range again.Puzzles {
				if first := s.Puzzles[j]; !p.unique || !p.solution.Equal(first.solution) || p.Rules(english) != first.Rules(english) {
					t.Errorf("%s: puzzle %d differs", s.Link(), j+1)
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
		if _, problem := ReadSheet(link.Parse(text)); !strings.Contains(problem.In(english), want) {
			t.Errorf("%.40s: %q", text, problem.In(english))
		}
	}
	settings, faults := ReadSettings(link.Parse("n=6&kind=products&level=hard&count=99"))
	if got := fmt.Sprint(settings.Link(), faults); got != "n=6&kind=normal&level=hard [kind=products count=99]" {
		t.Error(got)
	}
}

func TestDamagedProgressIsRefused(t *testing.T) {
	s := open(t, loShu)
	for _, progress := range []string{"", "1", "2:0,,,,", "1:0,,,", "1:5,,,,", "1:-1,,,,", "1:0,x,,,", "1:0,12,,,", "1:0,1/0,,,", "1:0,,,,:0"} {
		if _, ok := s.Restored(progress); ok {
			t.Errorf("%q was taken", progress)
		}
	}
}

func TestASetScoresItsMean(t *testing.T) {
	s := made(t, "count=3", 1)
	s = s.Turned(-1)
	s = s.With(withSolution(s.Attempt())).NextUnsolved()
	if s.Current != 0 || s.Score() != 33 || s.Finished() {
		t.Errorf("on puzzle %d with %d%%", s.Current+1, s.Score())
	}
	for range 2 {
		s = s.With(withSolution(s.Attempt())).NextUnsolved()
	}
	if !s.Finished() || s.Score() != 100 {
		t.Errorf("all solved scores %d", s.Score())
	}
}

func TestTheLargestSetsFitTheSuspendData(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.Range, puzzle.Signed, puzzle.Decimals, puzzle.Fractions} {
		s := made(t, fmt.Sprintf("n=%d&count=%d&level=hard&kind=%s", puzzle.MaxOrder, puzzle.MaxPuzzles, kind), 7)
		for range s.Puzzles {
			s = s.With(withSolution(s.Attempt())).Turned(1)
		}
		t.Logf("%s: %d characters, at most %d", kind, len(s.Progress()), s.LongestProgress())
		if !s.Finished() || len(s.Progress()) > s.LongestProgress() || s.LongestProgress() > scorm.MaxProgress {
			t.Errorf("%s does not fit in %d", kind, scorm.MaxProgress)
		}
	}
}

func TestRepeatsAreCountedAmongTheScarcestPuzzles(t *testing.T) {
	met, fresh := Met{}, 0
	for seed := range uint64(14) {
		sheet := made(t, "n=3&level=hard&count=12", seed).Sheet
		fresh += len(sheet.Puzzles) - met.Repeats(sheet)
		if met.Add(sheet); met.Repeats(sheet) != 12 || len(met) != fresh {
			t.Fatalf("set %d: %d puzzles were called new, and %d are", seed, fresh, len(met))
		}
	}
	if fresh > 136 {
		t.Errorf("%d puzzles were called new, but there are only 136", fresh)
	}
}
