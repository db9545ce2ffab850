package solve

import (
	"math/rand/v2"
	"testing"

	"magicsquare/magic"
)

func productRule(t *testing.T, product string) Rule {
	rule := ruleFrom(t, "", product)
	rule.Product = true
	return rule
}

func TestProductsOfAnyNumbers(t *testing.T) {
	for _, c := range []struct {
		clues, product, first string
		count                 int64
		reason                ReasonCode
	}{
		{clues: "-6 16 18 / _ -12 / _", first: "-6 16 18 / 36 -12 4 / 8 9 -24", count: 1},
		{clues: "2 _ 12 / _ / _ _ 18", first: "2 9 12 / 36 6 1 / 3 4 18", count: 2},
		{clues: "4 _ 4 / _ / _ _ 1", first: "4 0.5 4 / 2 2 2 / 1 8 1", count: 2},
		{clues: "0.1 _ 10 / _ / _", product: "1000", first: "0.1 1000 10 / 1000 10 0.1 / 10 0.1 1000", count: 1},
		{clues: "_ / _", product: "9", first: "3 3 / 3 3", count: 2},
		{clues: "2 _ 12 / _ / _ _ 3", reason: NeedsRoot},
		{clues: "_ / _ / _", product: "10", reason: NeedsRoot},
		{clues: "2 _ 12 / _ / _ _ -18", reason: SignsConflict},
		{clues: "2 _ 12 / _ 5 / _ _ 18", reason: CentreNotThird},
		{clues: "2 _ 12 / _ 0 / _", reason: ClueZero},
		{clues: "_ / _ / _", product: "0", reason: SumOutOfReach},
		{clues: "2 _ 12 / _ / 5 _ 18", reason: LinesConflict},
	} {
		r := finish(t, cluesOf(c.clues), productRule(t, c.product), nil)
		if c.reason != "" {
			if r.Status != None || r.Reason.Code != c.reason {
				t.Errorf("%s: got %+v, want %s", c.clues, r.Reason, c.reason)
			}
		} else if r.Count != c.count || !r.Exact || !r.Solutions[0].Equal(cluesOf(c.first)) {
			t.Errorf("%s: got %+v", c.clues, r)
		}
	}
}

func TestAnExampleOfProductsIsTidy(t *testing.T) {
	for _, clues := range []string{"_ / _ / _", "_ / _ 6 / _", "2 / _ / _", "1 2 / _ / _ / _", "_ / _ -6 / _"} {
		r := finish(t, cluesOf(clues), productRule(t, ""), nil)
		if !r.Infinite || !magic.Check(r.Solutions[0]).Has(magic.Distinct) || !r.Sum.IsInt() {
			t.Errorf("%s: %s", clues, gridText(r.Solutions[0]))
		}
	}
}

// Every sign of every blank is tried on squares of 1 and −1, where signs are all that matters.
func TestSignsMatchBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 300 {
		order := 2 + trial%3
		clues := magic.NewGrid(order)
		var blanks []magic.Cell
		for cell := range order * order {
			if random.IntN(2) == 0 && len(blanks) < 9 {
				blanks = append(blanks, magic.Cell{Row: cell / order, Col: cell % order})
			} else {
				clues.Set(cell/order, cell%order, magic.Int(1-2*random.Int64N(2)))
			}
		}
		want := 0
		for choice := range 1 << len(blanks) {
			grid := clues.Clone()
			for i, c := range blanks {
				grid.Set(c.Row, c.Col, magic.Int(int64(1-2*(choice>>i&1))))
			}
			if magic.Check(grid).Has(magic.Multiplicative) {
				want++
			}
		}
		if ways, possible := solveSigns(clues, nil); possible != (want > 0) || possible && 1<<len(ways.changes) != want {
			t.Fatalf("%s: %v with %d changes, want %d ways", gridText(clues), possible, len(ways.changes), want)
		}
	}
}

func TestPlantedProductsAreFoundAndExplained(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for trial := range 150 {
		order := 3 + trial%6
		normal, _ := magic.New(order, nil)
		square := magic.NewGrid(order)
		a, b := magic.Fraction(2+random.Int64N(7), 1+random.Int64N(2)), magic.Int([]int64{-6, -1, 4, 10}[random.IntN(4)])
		for cell := range order * order {
			i, _ := normal.At(cell/order, cell%order)
			j, _ := normal.At(cell%order, cell/order)
			x := magic.Int(1)
			for k := range int64(order * order) {
				if i.Cmp(magic.Int(k)) > 0 {
					x = x.Mul(a)
				}
				if j.Cmp(magic.Int(k)) > 0 {
					x = x.Mul(b)
				}
			}
			square.Set(cell/order, cell%order, x)
		}
		clues, rule := someClues(random, square, 30+random.IntN(60)), productRule(t, "")
		r := finish(t, clues, rule, nil)
		if r.Status != Solved || r.Unique() && !r.Solutions[0].Equal(square) {
			t.Fatalf("%s: %+v", gridText(clues), r)
		}
		e := NewExplainer(clues, rule)
		e.Follow(r.Solutions[0], !r.Unique())
		for _, more := e.Next(); more; _, more = e.Next() {
		}
		if !e.Grid().Equal(r.Solutions[0]) {
			t.Fatalf("%s: explained as %s", gridText(clues), gridText(e.Grid()))
		}
	}
}

func TestCommonBase(t *testing.T) {
	for clues, want := range map[string]int64{"4 64 / 1 1/8": 2, "0.001 100 / _": 10, "-8 4 / _": -2, "8 -8 / _": 0, "2 6 / _": 0, "1 1 / _": 0, "2/3 _ / _": 0, "36 216 / _": 6} {
		if got := commonBase(givenNumbers(cluesOf(clues), nil)); !got.Equal(magic.Int(want)) {
			t.Errorf("%s: got %v, want %d", clues, got, want)
		}
	}
}
