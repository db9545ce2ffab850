package check

import (
	"strings"
	"testing"
)

func TestAnyGridIsSetAsATaskOrToldWhyNot(t *testing.T) {
	for _, c := range []struct{ from, says, link string }{
		{oneSolution, "exactly one solution", oneSolution + "&numbers=normal"},
		{"grid=8,_,_,_,_,_,_,_,_&sum=15", "several solutions", "grid=8,_,_,_,_,_,_,_,_&numbers=normal&sum=15"},
		{"grid=1/2,_,_,_", "exactly one", "grid=1/2,_,_,_&numbers=any"},
		{"grid=0.5,_,_,_,_,_,_,_,_", "infinitely many", "grid=0.5,_,_,_,_,_,_,_,_&numbers=any"},
		{"grid=1,_,_,_,_,_,_,_,_&numbers=normal", "There is no solution", ""},
		{"grid=1,2,3,4", "Is it magic?", "task=judge&grid=1,2,3,4"},
		{"grid=2,9,12,36,6,1,3,4,18&kind=products", "Is it magic for products?", "task=judge&grid=2,9,12,36,6,1,3,4,18&kind=products"},
		{"cells=2^8,2,2^6,_,2^5,_,_,_,_&kind=products", "exactly one", "grid=2%5E8,2,2%5E6,_,2%5E5,_,_,_,_&numbers=any&kind=products"},
		{"cells=x-2,_,2x-4,x-3,_,_,2-2x,_,_", "Squares with letters", "task=letters&grid=x-2,_,2x-4,x-3,_,_,2-2x,_,_"},
		{"cells=x,_,_,_,y,_,_,_,_&let=x:3", "new letter a", "task=letters&grid=x,_,_,_,y,_,_,_,_"},
		{"cells=2n,_,_,_,5,_,4,_,2&sum=15", "Find n", "task=unknown&grid=2n,_,_,_,5,_,4,_,2&sum=15"},
		{"cells=8,a,_,_,b,_,_,_,_&numbers=normal", "several solutions", "grid=8,_,_,_,_,_,_,_,_&numbers=normal"},
		{"cells=x,x,x,1,2,3,4,5,_", "There is no solution", ""},
		{"grid=" + strings.Repeat("1234567890123456789012345,", 399) + "1", "too long for a link", ""},
	} {
		s := asking(t, opened(t, c.from), Puzzle)
		wantWithin(t, told(s), c.says)
		wantText(t, s.Completion.Assignment.Link.String(), c.link)
		if s.Grid.Count(Filled) > 0 {
			t.Errorf("%s: the grid was filled", c.from)
		}
		wantText(t, asking(t, asking(t, s, Fill), Puzzle).Completion.Assignment.Link.String(), c.link) // and holds no answer
	}
	products := answered(t, asking(t, opened(t, "grid=2,9,12,_,6,_,3,_,_"), Puzzle).AsProducts(), stoppedClock)
	wantText(t, products.Completion.Assignment.Link.String(), "grid=2,9,12,_,6,_,3,_,_&numbers=any&kind=products")
	wantWithin(t, New().Replaced(magicGrid(t, 21)).Asked(Puzzle).Completion.Problem("en"), "up to order 20")
	wantWithin(t, opened(t, "grid=2,9,12,36,6,1,3,4,18").SetAsTask(true).Completion.Assignment.Link.String(), "kind=products")
}
