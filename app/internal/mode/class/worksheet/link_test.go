package worksheet

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/paper"
	"magicsquare/magic/puzzle"
)

var update = flag.Bool("update", false, "write the puzzles of new links into testdata")

// A link in a teacher's notes must give its puzzles for ever. If the generator changes, the
// old one has to stay for these links: add lines to the file, and never change those it has.
func TestReleasedLinksKeepTheirPuzzles(t *testing.T) {
	checkGolden(t, "../testdata/links-v1.txt", func(s madeSheet) string { return s.Link().String() + "\n" + gridLines(s, " ") })
}

func gridLines(s madeSheet, between string) (lines string) {
	for _, c := range s.Cards {
		clues, solution := gridsOf(c)
		lines += clues + between + solution + "\n"
	}
	return lines
}

// checkGolden holds each link of a file to the lines that follow it. -update fills in only the links that have none.
func checkGolden(t *testing.T, path string, describe func(madeSheet) string) {
	golden, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, entry := range strings.Split(string(golden), "#")[1:] {
		address, want, _ := strings.Cut(entry, "\n")
		got := describe(made(t, address))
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
	const title = "6e B & C : 100 % #1 = π+"
	want := link.Parse("n=4&kind=products&level=hard&sum=hidden&count=12&versions=35&seed=18446744073709551615&gen=1&paper=a4&answers=0").With(link.Title, title)
	if got, faults := class.Open(genres, link.Parse(want.String()), paper.Letter); got.Link().String() != want.String() || got.Title != title || faults != nil {
		t.Errorf("got %s, %v", got.Link(), faults)
	}
}

func TestABadValueIsNamedAndLeftOut(t *testing.T) {
	for _, pair := range []string{
		"n=2", "n=9", "n=x", "kind=primes", "kind=products", "level=expert", "sum=15", "count=0", "count=13",
		"versions=36", "versions=-1", "seed=-1", "seed=99999999999999999999", "paper=a3", "answers=no", "gen=2",
	} {
		rest := link.Parse("title=Kept&n=5")
		got, faults := class.Open(genres, rest.Merge(link.Parse(pair)), paper.A4)
		if strings.HasPrefix(pair, "n=") {
			rest = rest.Without(link.Order)
		}
		if want, _ := class.Open(genres, rest, paper.A4); got.Link().String() != want.Link().String() || len(faults) != 1 || faults[0].String() != pair {
			t.Errorf("%s: got %s, %v", pair, got.Link(), faults)
		}
	}
}

func TestPuzzlesCrossFromTheWorkerUnchanged(t *testing.T) {
	for _, kind := range recipe.BasicKinds() {
		s := made(t, "n=4&count=3&versions=2&kind="+string(kind))
		set, err := puzzle.GenerateSet(puzzle.SetSpec{Spec: puzzle.Spec{Order: 4, Kind: kind}, Rising: true, Puzzles: 3, Versions: 2}, 1)
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range slices.Concat(set.Versions()...) {
			clues, solution := gridsOf(s.Cards[i])
			if clues != link.GridText(want.Clues, want.Clues.Style) || solution != link.GridText(want.Solution, want.Clues.Style) ||
				s.Cards[i].Level != s.Lang.PuzzleLevel(want.Level) || !strings.HasPrefix(s.Lang.PuzzleInstruction(want), s.Cards[i].Caption) {
				t.Errorf("%s: puzzle %d changed", kind, i+1)
			}
		}
	}
}
