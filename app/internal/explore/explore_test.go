package explore

import (
	"strings"
	"testing"

	"magicsquare/app/internal/explore/hunt"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
)

func exhibit(t *testing.T, id string) Square {
	for _, e := range magic.Gallery() {
		if e.ID == id {
			return Square{Table: e.Grid}
		}
	}
	t.Fatalf("no exhibit %s", id)
	return Square{}
}

func pressing(s State, places ...int) State {
	for _, place := range places {
		s = s.Pressed(magic.Cell{Row: place / 4, Col: place % 4})
	}
	return s
}

func wantTold(t *testing.T, s State, part string) {
	t.Helper()
	if told := strings.Join(s.Told("en"), " "); !strings.Contains(told, part) {
		t.Errorf("%q lacks %q", told, part)
	}
}

func TestAnyCellsAddUp(t *testing.T) {
	s := pressing(Adding(exhibit(t, "durer")), 0, 1, 2, 3, 4, 1)
	wantTold(t, s, "16 + 2 + 13 + 5 = 36")
	p := s.Decorate("en", board.Picture{Face: func(magic.Cell) board.Face { return board.Face{} }})
	if p.Face(magic.Cell{}).Look != board.Current || p.Face(magic.Cell{Col: 1}).Look != 0 {
		t.Error("the cells picked are not those marked")
	}
}

func TestAGroupCountsOnceAndNotWhenItWasShown(t *testing.T) {
	s := pressing(Hunting(exhibit(t, "durer")), 0, 3, 12, 14)
	wantTold(t, s, "do not make 34")
	s = pressing(s, 14, 15)
	wantTold(t, s, "symmetric! Groups found: 1 of 86")
	s = pressing(s, 15, 12, 3, 0)
	wantTold(t, s, "already. Groups found: 1 of 86")
	s = s.ShowingSymmetric(1).ShowingSymmetric(-1)
	if index, total := s.Shown(); index != total {
		t.Errorf("before the first comes %d of %d", index, total)
	}
	wantTold(t, s, "= 34")
	wantTold(t, pressing(s, 5), "Groups found: 1 of 86")
}

func TestTheHuntCanBeFinished(t *testing.T) {
	square := exhibit(t, "sagrada-familia")
	s := Hunting(square)
	for _, g := range hunt.Groups(square) {
		for _, c := range g.Cells() {
			s = s.Pressed(c)
		}
	}
	wantTold(t, s, "all 88 groups")
}
