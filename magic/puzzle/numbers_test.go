package puzzle

import (
	"errors"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// gappedRuns counts from 1, and skips gap numbers after each run of order: 1, 2, 3, 5, 6, 7, 9, 10, 11.
func gappedRuns(order, gap int) solve.Numbers {
	values := make([]magic.Number, order*order)
	for i := range values {
		values[i] = magic.Int(int64(1 + i + i/order*gap*(1+(order+1)%2)))
	}
	return solve.List(values...)
}

func TestUnevenListsMakeEveryTask(t *testing.T) {
	lists := map[string]int{
		"5,17,29,47,59,71,89,101,113":                    3, // primes
		"1/6,1/3,1/2,5/6,1,7/6,3/2,5/3,11/6":             3,
		"22,12,18,87,88,17,9,25,10,24,89,16,19,86,23,11": 4, // Ramanujan's birthday square
		gappedRuns(5, 95).String():                       5,
	}
	for order := MinOrder; order <= MaxOrder; order++ {
		lists[gappedRuns(order, 1).String()] = order
	}
	for text, order := range lists {
		for i := range 3 * len(Tasks()) {
			spec := Spec{Order: order, Numbers: mustParse(t, text), Task: Tasks()[i/3], Level: Level(i % 3)}
			p := mustGenerate(t, spec, uint64(i))
			if !isMagic(numbersOf(p, p.Solution)) || solve.List(cellsOf(numbersOf(p, p.Solution))...).String() != spec.Numbers.String() {
				t.Errorf("%s: got %s", text, keyOf(numbersOf(p, p.Solution)))
			}
		}
	}
}

func TestStartAndStep(t *testing.T) {
	for want, spec := range map[string]Spec{
		"10..18":                        {Start: new(magic.Int(10))},
		"1,4,7,10,13,16,19,22,25":       {Step: new(magic.Int(3))},
		"-2,-1.5,-1,-0.5,0,0.5,1,1.5,2": {Start: new(magic.Int(2)), Step: new(magic.Fraction(-1, 2))},
	} {
		spec.Order = 3
		if p := mustGenerate(t, spec, 1); p.Rule.Numbers.String() != want || !isMagic(numbersOf(p, p.Solution)) {
			t.Errorf("got %s, want %s", p.Rule.Numbers, want)
		}
	}
}

func TestAListThatMakesNoSquareIsRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct {
		order      int
		list       string
		code       ErrorCode
		sum, value string
	}{
		{3, "1,2,3,4,5,6,7,8,10", NumbersTotal, "46/3", ""},
		{3, "2,4,6,8,10,12,14,16,20", NumbersTotal, "92/3", ""},
		{3, "1,2,3,4,5,6,7,8,99", NumbersOutlier, "45", "99"},
		{3, "-99,1,2,3,4,5,6,7,8", NumbersOutlier, "-21", "-99"},
		{3, "1,2,3,4,5,6,7,9,11", NumbersCentre, "16", ""},
		{3, "1,2,3,4,6,7,8,11,12", NumbersUnpaired, "18", "2"},
		{3, "1,2,3,5,7,9,11,12,13", NumbersNoSquare, "21", ""},
		{4, "1,2,4,8,16,32,64,128,129,131,135,143,159,191,255,258", NumbersNoSquare, "414", ""},
		{3, "1,2,3,4,5,6,7,8,1000000000", NumbersSpread, "0", ""},
	} {
		e, _ := errors.AsType[*Error](Spec{Order: c.order, Numbers: mustParse(t, c.list)}.Check())
		if e == nil || e.Code != c.code || e.Sum.String() != c.sum || c.value != "" && e.Value.String() != c.value {
			t.Errorf("%s: got %+v", c.list, e)
		}
	}
	const cubes = "1,8,27,64,125,216,343,512,729,1000,1331,1728,2197,2744,3375,4096,4913,5832,6859,8000,9261,10648,12167,13824,15625"
	if _, err := Generate(Spec{Order: 5, Numbers: mustParse(t, cubes)}, 1); codeOf(err) != NumbersNotFound {
		t.Errorf("cubes: %v", err)
	}
}

func TestListsAreRefusedJustWhenTheSolverFindsNoSquare(t *testing.T) {
	d, accepted := newDice(5), 0
	for i := range 600 {
		order := 3 + i%20/19
		var values []magic.Number
		for _, x := range d.shuffled(order*order + order*(order-2))[:order*order] {
			values = append(values, magic.Int(int64(x)))
		}
		numbers := solve.List(values...)
		r, err := solve.Complete(magic.NewGrid(order), solve.Rule{Numbers: numbers}, nil, 1000*solve.Slice)
		offered := Spec{Order: order, Numbers: numbers}.Check() == nil
		if err != nil || !r.Done || offered != (r.Status == solve.Solved) {
			t.Fatalf("%s: offered is %t, but the solver says %v, %v", numbers, offered, r.Status, err)
		}
		if offered {
			accepted++
		}
	}
	if accepted < 10 {
		t.Errorf("only %d lists make a square", accepted)
	}
}
