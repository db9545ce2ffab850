package atlas

import (
	"math"
	"math/rand/v2"
	"testing"

	"magicsquare/magic"
)

func TestAnyCellCanBeLookedAtExactly(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		order := max(31, magic.MaxOrder>>rng.IntN(25))
		at := magic.Cell{Row: rng.IntN(order), Col: order - 1 - rng.IntN(3)}
		across := Closest + rng.IntN(order-Closest)>>rng.IntN(30)
		c := Looking(order, at, across)
		if c.Centre() != at || c.Zoom() != across {
			t.Fatalf("looking at %v, %d across, gives %v, %d", at, across, c.Centre(), c.Zoom())
		}
		if at.Col > 0 && c.Moved(-1/c.Across, 0).Centre().Col != at.Col-1 {
			t.Fatalf("one cell left of %v is %v", at, c.Moved(-1/c.Across, 0).Centre())
		}
		p := c.Patch(100)
		if p.Rows > 102 || p.Cols > 102 || p.Row < 0 || p.Col+(p.Cols-1)*p.Stride >= order || p.Stride == 1 && !p.Contains(at) {
			t.Fatalf("%+v samples %+v", c, p)
		}
	}
}

func TestZoomingKeepsThePointUnderThePointer(t *testing.T) {
	before := Looking(magic.MaxOrder, magic.Cell{Row: 900_000_000, Col: 7000}, 1000)
	after := before.ZoomedAt(3, 0.2, 0.9)
	if a, b := before.On(0.2, 0.9), after.On(0.2, 0.9); math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) > 1e-3 {
		t.Errorf("%+v moved to %+v", a, b)
	}
}

func TestColouringsFollowTheNumbersShown(t *testing.T) {
	plain, _ := magic.New(3, nil)
	square := plain.Scaled(magic.Int(30), magic.Int(-3)) // 9 30 15 in the top row
	if by := ByValue(square); Shade(by(0, 1)) != len(stops) || Shade(by(2, 1)) != 1 {
		t.Errorf("30 is %v and 6 is %v", by(0, 1), by(2, 1))
	}
	if by := ByParity(square); by(0, 0) == 0 || by(0, 1) != 0 {
		t.Errorf("9 is %v and 30 is %v", by(0, 0), by(0, 1))
	}
}
