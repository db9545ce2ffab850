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
	wantText(t, s.Problem("en"), "Row 1, column 2: “1/0” divides by zero. One other cell cannot be read.")
	wantText(t, viewOf(s).Picture().Face(magic.Cell{Col: 2}).Text, "l2")

	s = s.Asked(Fill)
	if s.Completion.Pending != nil || s.Completion.Problem == nil || s.Cursor != (magic.Cell{Col: 1}) {
		t.Errorf("the solver was asked, or the cursor is at %v", s.Cursor)
	}
	wantText(t, pressing(s, "<Backspace>2 ").Problem("en"), "Row 1, column 3: “l2” is not a number.")
	wantWithin(t, pressing(New(), strings.Repeat("9", 400)+" ").Problem("en"), "Row 1, column 1", "220 characters")
	wantWithin(t, pressing(New(), strings.Repeat("9", 101)+" ").Problem("en"), "Row 1, column 1", "100 digits")
}

func TestNumbersAreReadInThePagesLanguage(t *testing.T) {
	for keys, want := range map[string]string{
		"1,000 ": "1000,_,_,_", "1 000<Enter>2": "1000,2,_,_", "1 500 000": "1500000,_,_,_", "1 1/2<Enter>2 3/4": "3/2,11/4,_,_",
		"8 1 6": "8,1,6,_", "1 1000": "1,1000,_,_", "20 1 105 209": "20,1,105,209", "20 1 050": "20,1050,_,_", "1 -1/2": "1,-1/2,_,_",
	} {
		wantText(t, cells(pressing(opened(t, "n=2"), keys)), want)
	}
	wantText(t, cells(pressing(opened(t, "n=2"), "7<Enter>1 000").Undone()), "7,_,_,_")
	french, _ := New().WithNumber("1,125", "fr")
	wantText(t, cells(french), "1.125,_,_,_,_,_,_,_,_")
	for _, text := range []string{"32,020", "32 020"} {
		pasted, _ := New().WithNumber(text, "en")
		rule, _ := Rule{Sum: text, Lang: "en"}.Parse()
		wantText(t, cells(pasted)+" "+rule.Sum.String(), "32020,_,_,_,_,_,_,_,_ 32020")
	}
}

func TestUndoAndClearTakeTheRuleAlong(t *testing.T) {
	s := pressing(New(), "8 ").WithRule(Rule{Sum: "1"}).WithRule(Rule{Sum: "15"})
	if cleared := s.Cleared(); cleared.Rule != (Rule{}) || cleared.Undone().Work != s.Work {
		t.Errorf("after Clear the rule is %+v", cleared.Rule)
	}
	if back := s.Undone(); back.Rule != (Rule{}) || back.Grid != s.Grid || back.Redone().Work != s.Work {
		t.Errorf("after Undo the rule is %+v", back.Rule)
	}
}

func TestCorrectingAClueDropsWhatFollowedFromIt(t *testing.T) {
	s := pressing(asking(t, opened(t, "grid=8,1,_,_,_,_,_,_,_"), Fill).MovedTo(magic.Cell{}), "6 ")
	if wantText(t, cells(s), "6,1,_,_,_,_,_,_,_"); viewOf(s).Mend() != nil {
		t.Error("a mend is offered")
	}
}

func TestALargeGridOfLongNumbersIsRefused(t *testing.T) {
	s, in := New().Taking(Intake{Data: []byte(strings.Repeat(strings.Repeat("1e99 ", 101)+"\n", 101))})
	if wantWithin(t, in.Problem.In("en"), "order 100", "18 digits"); s.Grid.Order() != 3 {
		t.Error("it was taken")
	}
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
		s = s.Replaced(NewGrid(magic.NewGrid(MaxOrder), magic.Decimals))
	}
	if kept := len(s.history.Past); kept < 5 || kept > 10 {
		t.Errorf("%d grids of the largest order are kept", kept)
	}
}

func TestResizingSaysWhatItCuts(t *testing.T) {
	s := pressing(New(), "8 1 6 xy _ y")
	larger := s.Resized(4)
	if len(larger.Notes) != 0 || len(larger.Faults()) != 1 || !larger.Grid.HasLetters() {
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
		sum, blanks := line.Sum(s.Grid)
		if kept := s.Grid.sum(line); !kept.Value.Equal(sum) || kept.Blanks != blanks {
			t.Fatalf("%v of %s: kept %v with %d blanks", line, cells(s), kept.Value, kept.Blanks)
		}
		if got, want := s.Grid.Count(Blank)+s.Grid.Count(Unread)+s.Grid.lettered, strings.Count(link.GridText(s.Grid, 0), "_"); got != want {
			t.Fatalf("counted %d blanks in %s", got, cells(s))
		}
	}
}

func TestADeadKeyRaisesToAPower(t *testing.T) {
	for _, keys := range []string{"2<Dead>3", "2<Dead><^3>", "2<Dead>³", "2<Dead> 3", "2<Dead>^3", "2<Dead><Dead>3", "2<Dead><Shift>3", "2³"} {
		wantText(t, keys+" "+cells(pressing(New(), keys)), keys+" 8,_,_,_,_,_,_,_,_")
	}
}
