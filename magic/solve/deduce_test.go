package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// squaresByTrial lists every square of the given numbers that agrees with cells, where 0 is a blank.
func squaresByTrial(order int, cells, numbers []int64, product bool) (all [][]int64) {
	cells = slices.Clone(cells)
	left := map[int64]int{}
	for _, x := range numbers {
		left[x]++
	}
	for _, x := range cells {
		if left[x]--; x != 0 && left[x] < 0 {
			return nil
		}
	}
	lines, choices := magic.Lines(order), slices.Compact(slices.Clone(numbers))
	agree := func() bool {
		var common *int64
		for _, line := range lines {
			sum, times := int64(0), int64(1)
			for i := range order {
				c := line.Cell(order, i)
				sum, times = sum+cells[c.Row*order+c.Col], times*cells[c.Row*order+c.Col]
			}
			if product {
				sum = times
			}
			if times != 0 && common == nil {
				common = &sum
			} else if times != 0 && sum != *common {
				return false
			}
		}
		return true
	}
	var fill func()
	fill = func() {
		if !agree() {
			return
		}
		blank := slices.Index(cells, 0)
		if blank < 0 {
			all = append(all, slices.Clone(cells))
			return
		}
		for _, x := range choices {
			if left[x] > 0 {
				left[x], cells[blank] = left[x]-1, x
				fill()
				left[x], cells[blank] = left[x]+1, 0
			}
		}
	}
	fill()
	return all
}

func gridOfClues(order int, cells []int64) *magic.Grid {
	grid := magic.NewGrid(order)
	for i, x := range cells {
		if x != 0 {
			grid.Set(i/order, i%order, magic.Int(x))
		}
	}
	return grid
}

func firstRowTotal(order int, cells []int64, product bool) magic.Number {
	total := cells[0]
	for _, x := range cells[1:order] {
		if product {
			total *= x
		} else {
			total += x
		}
	}
	return magic.Int(total)
}

// Whatever is deduced holds in every solution; a clash leaves none; a full grid is one.
func TestDeductionsAreSound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds, clashes := map[solve.DeductionKind]int{}, map[solve.Clash]int{}
	for _, c := range []struct {
		order, fewestClues int
		square, spare      []int64
		product            bool
	}{
		{1, 0, []int64{7}, []int64{3}, false},
		{2, 0, []int64{2, 2, 2, 2}, []int64{1, 3}, false},
		{3, 2, []int64{8, 1, 6, 3, 5, 7, 4, 9, 2}, nil, false},
		{3, 2, []int64{8, 1, 6, 3, 5, 7, 4, 9, 2}, []int64{10, 11, -1}, false},
		{3, 1, []int64{2, 1, 3, 3, 2, 1, 1, 3, 2}, []int64{2, 4}, false},
		{3, 2, []int64{18, 1, 12, 4, 6, 9, 3, 36, 2}, nil, true},
		{3, 2, []int64{18, 1, 12, 4, 6, 9, 3, 36, 2}, []int64{8, 24}, true},
		{3, 3, []int64{-18, 1, -12, 4, 6, 9, -3, 36, -2}, []int64{18, 2}, true},
		{4, 7, []int64{16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1}, nil, false},
		{4, 7, []int64{1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15}, nil, false},
		{4, 7, []int64{1, 15, 24, 14, 12, 28, 3, 5, 21, 6, 10, 4, 20, 2, 7, 18}, nil, true},
	} {
		numbers := slices.Sorted(slices.Values(slices.Concat(c.square, c.spare)))
		var values []magic.Number
		for _, x := range numbers {
			values = append(values, magic.Int(x))
		}
		for range 250 {
			cells := make([]int64, len(c.square))
			for _, i := range random.Perm(len(cells))[:c.fewestClues+random.IntN(2)] {
				if cells[i] = c.square[i]; random.IntN(16) == 0 {
					cells[i] = numbers[random.IntN(len(numbers))]
				}
			}
			rule := solve.Rule{Numbers: solve.List(values...), Product: c.product}
			solutions := squaresByTrial(c.order, cells, numbers, c.product)
			if random.IntN(2) == 0 {
				sum := firstRowTotal(c.order, c.square, c.product)
				rule.Sum = &sum
				solutions = slices.DeleteFunc(solutions, func(s []int64) bool { return !firstRowTotal(c.order, s, c.product).Equal(sum) })
			}
			e := solve.NewExplainer(gridOfClues(c.order, cells), rule)
			var last solve.Deduction
			for d, ok := e.Next(); ok; d, ok = e.Next() {
				last = d
				kinds[d.Kind]++
				clashes[d.Clash]++
				for _, s := range solutions {
					want := magic.Int(s[d.Cell.Row*c.order+d.Cell.Col])
					if d.FindsSum() {
						want = firstRowTotal(c.order, s, c.product)
					}
					if d.Clash != solve.NoClash || !d.Value.Equal(want) {
						t.Fatalf("%v: %+v is false of %v", cells, d, s)
					}
				}
			}
			if e.Blanks() == 0 && last.Clash == solve.NoClash && len(solutions) != 1 {
				t.Fatalf("%v was completed, but has %d solutions", cells, len(solutions))
			}
		}
	}
	for kind := solve.ByLastBlank; kind <= solve.ByCorner; kind++ {
		if kinds[kind] == 0 {
			t.Errorf("deduction %d was never tried", kind)
		}
	}
	if clashes[solve.ClashNoWay] == 0 || clashes[solve.ClashOtherSum] == 0 || clashes[solve.ClashUsed] == 0 {
		t.Errorf("too few clashes were tried: %v", clashes)
	}
}

// With any numbers, a 3×3 is c + a × A + b × B. Deductions must finish exactly the grids that fix a, b and c.
func TestDeductionsFinishEveryDetermined3x3(t *testing.T) {
	a, b := []int64{1, -1, 0, -1, 0, 1, 0, 1, -1}, []int64{0, -1, 1, 1, 0, -1, -1, 1, 0}
	square := make([]int64, 9)
	for i := range square {
		square[i] = 100 + 7*a[i] + 30*b[i]
	}
	for mask := range 1 << 9 {
		var given []int
		cells := make([]int64, 9)
		for i := range cells {
			if mask>>i&1 == 1 {
				cells[i], given = square[i], append(given, i)
			}
		}
		for _, rule := range []solve.Rule{{Numbers: solve.Any()}, {Numbers: solve.Any(), Sum: new(magic.Int(300))}} {
			if rule.Sum != nil {
				given = append(given, 4)
			}
			determined := false
			for _, i := range given {
				for _, j := range given {
					determined = determined || (a[i]-a[given[0]])*(b[j]-b[given[0]]) != (a[j]-a[given[0]])*(b[i]-b[given[0]])
				}
			}
			e := solve.NewExplainer(gridOfClues(3, cells), rule)
			for _, ok := e.Next(); ok; _, ok = e.Next() {
			}
			if e.Grid().Equal(gridOfClues(3, square)) != determined {
				t.Errorf("%v, sum %v: determined is %v, with %d blanks left", cells, rule.Sum, determined, e.Blanks())
			}
		}
	}
}

func TestExplainFollowsOnlyASolutionThatKeepsTheGrid(t *testing.T) {
	rule := solve.Rule{Numbers: solve.Normal()}
	loShu := gridOfClues(3, []int64{8, 1, 6, 3, 5, 7, 4, 9, 2})
	for _, c := range []struct {
		cells []int64
		want  []solve.DeductionKind
	}{
		{[]int64{8, 1, 6, 3, 0, 0, 0, 0, 0}, []solve.DeductionKind{solve.BySumOfLine, solve.ByLastBlank}},
		{[]int64{0, 0, 0, 0, 5, 0, 0, 0, 0}, []solve.DeductionKind{solve.BySumOfCentre, solve.ByChoice}},
		{[]int64{2, 0, 0, 0, 5, 0, 0, 0, 8}, []solve.DeductionKind{solve.BySumOfLine}}, // not on the way to loShu
		{[]int64{8, 1, 6, 3, 5, 7, 4, 9, 2}, []solve.DeductionKind{solve.BySumOfLine}},
	} {
		var got []solve.DeductionKind
		for step := range solve.Explain(&notation.Written{Grid: gridOfClues(3, c.cells)}, rule, loShu, true) {
			if got = append(got, step.Deduction.Kind); step.Kind == solve.FillsCell {
				break
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.cells, got, c.want)
		}
	}
}

func TestExplainerFollowsASolutionAtOrder500(t *testing.T) {
	const order = 500
	random := rand.New(rand.NewPCG(3, 4))
	square, cells := make([]int64, order*order), make([]int64, order*order)
	for i := range square {
		if square[i] = int64(i + 1); (i/order+1)&2 == (i%order+1)&2 {
			square[i] = int64(order*order - i)
		}
		if random.IntN(10) == 0 {
			cells[i] = square[i]
		}
	}
	solution := gridOfClues(order, square)
	for _, numbers := range []solve.Numbers{solve.Normal(), solve.Any()} {
		e := solve.NewExplainer(gridOfClues(order, cells), solve.Rule{Numbers: numbers})
		e.Follow(solution, false)
		deduced := 0
		for d, ok := e.Next(); ok; d, ok = e.Next() {
			if d.Kind != solve.BySearch {
				deduced++
			}
		}
		if !e.Grid().Equal(solution) || deduced < order {
			t.Errorf("%v: %d blanks left after %d deductions", numbers, e.Blanks(), deduced)
		}
	}
}
