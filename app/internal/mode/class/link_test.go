package class

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/paper"
	"magicsquare/magic/puzzle"
)

var update = flag.Bool("update", false, "write the puzzles of new links into testdata")

// A link in a teacher's notes must give its puzzles for ever. If the generator changes, the
// old one has to stay for these links: add lines to the file, and never change those it has.
func TestReleasedLinksKeepTheirPuzzles(t *testing.T) {
	const path = "testdata/links-v1.txt"
	golden, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, entry := range strings.Split(string(golden), "#")[1:] {
		address, want, _ := strings.Cut(entry, "\n")
		s := made(t, address)
		got := s.Link().String() + "\n"
		for _, p := range s.Batch.Puzzles {
			got += link.GridText(p.Clues, p.Style) + " " + link.GridText(p.Solution, p.Style) + "\n"
		}
		if got != want && (!*update || want != "") {
			t.Errorf("#%s gives\n%swant\n%s", address, got, want)
		}
		all.WriteString("#" + address + "\n" + got)
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(all.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALinkHoldsEverySetting(t *testing.T) {
	want := Settings{
		Recipe: Recipe{Order: 4, Kind: puzzle.Products, Level: "hard", HideSum: true, Puzzles: 12, Versions: 35, Seed: 1<<64 - 1},
		Title:  "6e B & C : 100 % #1 = π+", Paper: paper.A4,
	}
	if got, faults := Open(link.Parse(want.Link().String()), paper.Letter); got != want || faults != nil {
		t.Errorf("got %+v, %v", got, faults)
	}
}

func TestABadValueIsNamedAndLeftOut(t *testing.T) {
	for _, pair := range []string{
		"n=2", "n=9", "n=x", "kind=primes", "kind=products", "level=expert", "sum=15", "count=0", "count=13",
		"versions=36", "versions=-1", "seed=-1", "seed=99999999999999999999", "paper=a3", "answers=no", "gen=2",
	} {
		got, faults := Open(link.Parse("title=Kept&n=5&"+pair), paper.A4)
		want := New(paper.A4)
		if want.Title = "Kept"; !strings.HasPrefix(pair, "n=") {
			want.Order = 5
		}
		if got != want || len(faults) != 1 || faults[0].String() != pair {
			t.Errorf("%s: got %+v, %v", pair, got, faults)
		}
	}
}

func TestPuzzlesCrossFromTheWorkerUnchanged(t *testing.T) {
	for _, kind := range puzzle.Kinds() {
		for _, sum := range []string{"shown", "hidden"} {
			s := made(t, "n=4&count=3&versions=2&sum="+sum+"&kind="+string(kind))
			set, err := puzzle.GenerateSet(s.spec(), s.Seed)
			if err != nil {
				t.Fatal(err)
			}
			for i, want := range slices.Concat(set.Versions()...) {
				got := s.Batch.Puzzles[i]
				if !got.Clues.Equal(want.Clues) || !got.Solution.Equal(want.Solution) || got.Level != want.Level ||
					s.Lang.PuzzleRules(4, got.Rule, got.Style) != s.Lang.PuzzleRules(4, want.Rule, want.Style) {
					t.Errorf("%s, sum %s: puzzle %d changed", kind, sum, i+1)
				}
			}
		}
	}
	if _, err := (Batch{}).With([]byte("1,2|3\n")); err == nil {
		t.Error("a damaged line was accepted")
	}
}
