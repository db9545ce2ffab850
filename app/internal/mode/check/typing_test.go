package check

import (
	"math/rand/v2"
	"strings"
	"testing"

	"magicsquare/app/internal/link"
	"magicsquare/magic"
)

func TestTyping(t *testing.T) {
	for _, c := range []struct{ keys, want string }{
		{"8 1 6<Enter>3", "8,1,6,3"},
		{"-2 0,5 0.25 ", "-2,0.5,0.25,_"},
		{"1/2 0.25", "1/2,1/4,_,_"},
		{"1/2<Backspace><Backspace> 0.5", "1,0.5,_,_"},
		{"  7", "_,_,7,_"},
		{"1 2 3 45 <Backspace>", "1,2,3,4"},
		{"1 2 3 45 6", "1,2,3,6"},
		{"1 2 3 45 <F2>6", "1,2,3,456"},
		{"1 2 3 45 <Delete>", "1,2,3,_"},
		{"1 2 3 45 67<Escape>", "1,2,3,45"},
		{"1 2 3 45 _", "1,2,3,_"},
		{"1<Shift><F5>2", "12,_,_,_"},
		{"123456789012345678901234567890", "123456789012345678901234567890,_,_,_"},
	} {
		if got := cells(pressing(opened(t, "n=2"), c.keys)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.keys, got, c.want)
		}
	}
}

func TestACellThatIsNoNumberKeepsItsText(t *testing.T) {
	s := pressing(New(), "8 1/")
	wantText(t, s.Problem("en"), "") // it is still being typed
	s = pressing(s, "0 l2 ")
	wantText(t, s.Problem("en"), "Row 1, column 2: “1/0” divides by zero. One other cell is not a number.")
	wantText(t, viewOf(s).Picture().Face(magic.Cell{Col: 2}).Text, "l2")

	s = s.Asked(Fill)
	if s.Completion.Pending != nil || s.Completion.Problem == nil || s.Cursor != (magic.Cell{Col: 1}) {
		t.Errorf("the solver was asked, or the cursor is at %v", s.Cursor)
	}
	wantText(t, pressing(s, "<Backspace>2 ").Problem("en"), "Row 1, column 3: “l2” is not a number.")
	wantWithin(t, pressing(New(), strings.Repeat("9", 400)+" ").Problem("en"), "Row 1, column 1", "100 digits")
}

func TestACommaOfThousandsIsNotGuessed(t *testing.T) {
	wantWithin(t, pressing(New(), "1,000 ").Problem("en"), "Row 1, column 1", "“1,000”", "two ways")
	french, _ := New().WithNumber("1,125", "fr")
	wantText(t, cells(french), "1.125,_,_,_,_,_,_,_,_")
}

func TestUndoTakesBackOneCellAtATime(t *testing.T) {
	s := pressing(opened(t, "n=2"), "12 34 56").Undone().Undone()
	if wantText(t, cells(s), "12,_,_,_"); s.Cursor != (magic.Cell{Col: 1}) {
		t.Errorf("the cursor is at %v, not on the cell that changed", s.Cursor)
	}
	wantText(t, cells(s.Redone().Redone().Redone()), "12,34,56,_")
	if pressing(s, "7").CanRedo() || s.Undone().CanUndo() {
		t.Error("there is a step too many")
	}
	wantText(t, cells(s.Cleared().Undone()), "12,_,_,_")
}

func TestUndoKeepsBoundedMemory(t *testing.T) {
	s := New()
	for range 15 {
		s = s.Replaced(NewSheet(magic.NewGrid(MaxOrder), magic.Decimals))
	}
	if kept := len(s.past); kept < 5 || kept > 10 {
		t.Errorf("%d grids of the largest order are kept", kept)
	}
}

func TestResizingSaysWhatItCuts(t *testing.T) {
	s := pressing(New(), "8 1 6 x _ y")
	larger := s.Resized(4)
	if len(larger.Notes) != 0 || len(larger.Faults()) != 2 {
		t.Errorf("growing lost something: %d notes, faults at %v", len(larger.Notes), larger.Faults())
	}
	smaller := s.Resized(2)
	wantText(t, cells(smaller), "8,1,_,_")
	wantWithin(t, smaller.Notes[0]("en"), "2 numbers")
	wantText(t, smaller.Undone().Text(), s.Text())
}

func TestKeptSumsAgreeWithAddingAgain(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	keys := append(strings.Split("0123456789-/.x ", ""), "Backspace", "Delete", "Escape")
	s := opened(t, "n=5")
	for range 3000 {
		switch roll := dice.IntN(20); {
		case roll == 0:
			s = s.Undone()
		case roll == 1:
			s = s.Redone()
		case roll < 6:
			s = s.MovedTo(magic.Cell{Row: dice.IntN(5), Col: dice.IntN(5)})
		default:
			s, _ = s.Pressed(keys[dice.IntN(len(keys))], "en")
		}
		line := magic.Lines(5)[dice.IntN(12)]
		sum, blanks := line.Sum(s.Sheet)
		if kept := s.Sheet.sum(line); !kept.value.Equal(sum) || kept.blanks != blanks {
			t.Fatalf("%v of %s: kept %v with %d blanks", line, cells(s), kept.value, kept.blanks)
		}
		if got, want := s.Sheet.Count(Blank)+s.Sheet.Count(Unread), strings.Count(link.GridText(s.Sheet, 0), "_"); got != want {
			t.Fatalf("counted %d blanks in %s", got, cells(s))
		}
	}
}
