package check

import (
	"strings"
	"testing"
)

func TestTheVerdictFollowsTheRule(t *testing.T) {
	for _, c := range []struct {
		link, want, unwanted string
		breaks               bool
	}{
		{"grid=8,_,_,_,_,_,_,_,_&numbers=2,4,6,8,10,12,14,16,18", "Not used yet: 2, 4, 6, 10, 12, 14, 16 and 18.", "1 to 9", false},
		{"grid=2,2,_,_&numbers=2,2,2,5", "Not used yet: 2 and 5.", "too often", false},
		{"grid=2,2,2,2&numbers=2,2,2,5", "The 2 in row 2, column 2 is used once too often.", "Not used", true},
		{"grid=8,1,6,3,5,7,4,9,2&numbers=2..10", "The 1 in row 1, column 2 is not one of", "Not used", true},
		{"grid=5,5,5,5,5,5,5,5,5&numbers=normal", "does not keep the rule", "Not used", true},
		{"grid=1/2,1,_,_&numbers=whole", "The 1/2 in row 1, column 1 is not one of", "Not used", true},
		{"grid=8,1,6,3,5,7,4,9,2&sum=34", "does not keep the rule", "Not used", true},
		{"grid=8,1,6,3,5,7,4,9,2&numbers=normal&sum=15", "This is a magic square", "rule", false},
		{"grid=8,_,_,_,_,_,_,_,_&numbers=any", "8 cells are blank", "1 to 9", false},
		{"grid=8,_,_,_,_,_,_,_,_", "Of the numbers 1 to 9", "Not used", false},
		{"grid=-3,_,_,_,1,_,2,_,_", "6 cells are blank", "1 to 9", false},
		{"grid=0.8,0.1,0.6000000000000001,0.3,0.5,0.7,0.4,0.9,0.2", "round them first", "rule", false},
		{"grid=0.8,0.1,0.61,0.3,0.5,0.7,0.4,0.9,0.2", "not a magic square", "round them", false},
	} {
		f := opened(t, c.link).Question("en").Examine()
		verdict := strings.Join(f.Verdict, " ")
		if !strings.Contains(verdict, c.want) || strings.Contains(verdict, c.unwanted) || f.BreaksRule != c.breaks {
			t.Errorf("%s: %s (breaks the rule: %v)", c.link, verdict, f.BreaksRule)
		}
	}
}

func TestZerosCanBecomeBlanks(t *testing.T) {
	s := opened(t, "grid=8,0,6,0,5,0,4,0,2")
	if !viewOf(s).Findings.ManyZeros || viewOf(opened(t, "grid=0,0,0,0")).Findings.ManyZeros {
		t.Error("the offer is for a wrong square with several zeros")
	}
	wantText(t, cells(s.WithoutZeros()), "8,_,6,_,5,_,4,_,2")
	wantText(t, cells(s.WithoutZeros().Undone()), "8,0,6,0,5,0,4,0,2")
}
