package check

import (
	"os"
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/magic"
)

func golden(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReleasedLinksComeBackTheSame(t *testing.T) {
	for _, text := range strings.Fields(golden(t, "links-v1.txt")) {
		wantText(t, opened(t, text).Link().String(), text)
	}
}

func TestReleasedSavedWorkIsRead(t *testing.T) {
	text := golden(t, "saved-v1.txt")
	w, ok := ParseWork(text)
	if !ok || w.Rule != (Rule{Numbers: Listed, List: "1; 2; oops", Sum: "1,5", Product: true}) {
		t.Fatalf("read %v, with the rule %+v", ok, w.Rule)
	}
	wantText(t, link.GridText(w.Grid.Only(Own), w.Grid.Style()), "1/2,_,_,_,_,_,_,_,_")
	wantText(t, link.GridText(w.Grid.Only(Filled), w.Grid.Style()), "_,_,_,4,5,7,4,9,2")
	wantText(t, w.Grid.Entry(magic.Cell{Col: 1}).Typed, "1,2,x")
	wantText(t, w.Text(), text)
}

func TestDamagedSavedWorkIsRefused(t *testing.T) {
	for _, text := range []string{
		"", "grid=1,2,3", "grid=x", "grid=1/0", "grid=1\nfilled=1,2,3,4", "grid=1\nnumbers=odd",
		"grid=1\ncell=2,1,own,3", "grid=1\ncell=1,1,own,xy", "grid=1\ncell=1,1,what,3", "grid=1\ncell=1",
	} {
		if _, ok := ParseWork(text); ok {
			t.Errorf("%q was read", text)
		}
	}
}

func TestABadValueIsNamedAndTheWorkKept(t *testing.T) {
	mine := pressing(New(), "8 1")
	for _, text := range []string{"grid=1,2,3", "grid=1,xy,3,4", "n=501", "n=0", "numbers=odd", "sum=xy", "kind=x", "filled=1", "show=x", "line=r4"} {
		s, faults := mine.Open(link.Parse(text))
		if len(faults) != 1 || faults[0].String() != text || s.Work != mine.Work {
			t.Errorf("%s: faults %v, grid %s", text, faults, cells(s))
		}
	}
}

func TestTheWorksOwnLinkLeavesItAsItIs(t *testing.T) {
	mine := pressing(New().WithRule(Rule{Sum: "15"}), "8 x ")
	if same, _ := mine.Open(mine.Link()); same.Work != mine.Work {
		t.Error("the work's own link replaced it")
	}
	if opened(t, "grid=1,2,3,4").CanUndo() {
		t.Error("an empty grid was kept")
	}
}

func TestALargeGridLeavesTheLinkAndMustBeSaved(t *testing.T) {
	for _, grid := range []string{link.GridText(magicGrid(t, 31), 0), "1" + strings.Repeat(","+strings.Repeat("7", 100), 99)} {
		s := opened(t, "grid="+grid)
		if wantText(t, cells(s), grid); !s.Link().Empty() || s.Grid.origin.public != nil {
			t.Errorf("order %d stays in the link", s.Grid.Order())
		}
	}
}
