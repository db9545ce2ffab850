package quiz

import (
	"strings"
	"testing"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/magic/puzzle"
)

func TestATeachersGridIsJudgedAsItStands(t *testing.T) {
	for grid, want := range map[string]string{"8,1,6,3,5,7,4,9,2": "Magic", "9,1,6,3,5,7,4,9,2": "Not magic", "1,2,3,2,3,1,3,1,2": "Not magic"} {
		a := Open(activity.Task{Link: "task=judge&grid=" + grid}).(Attempt)
		for range 100 {
			a = a.Hinted()
		}
		if answer := a.Card("en").Answer; !a.Result().Done || strings.Contains(strings.ToLower(answer), "not") != (want == "Not magic") {
			t.Errorf("%s: %+v, and the key says %q", grid, a.Result(), answer)
		}
	}
	if item, faults := Kind(puzzle.Judge).Read(link.Parse("grid=8,_,6,3,5,7,4,9,2")); item != nil || len(faults) != 1 {
		t.Errorf("a grid with a blank gives %v", faults)
	}
}
