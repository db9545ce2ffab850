package check

import (
	"sort"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// mostUnusedListed is the longest set whose unused numbers a verdict spells out.
const mostUnusedListed = 36

// A census is a grid's numbers held against those of a rule.
type census struct {
	breach *solve.Reason // the first number that the rule does not allow
	unused []magic.Number
}

func takeCensus(grid *Grid, numbers solve.Numbers) (c census) {
	order, kind := grid.Order(), numbers.Kind()
	if kind == solve.KindUnset || kind == solve.KindAny {
		return c
	}
	size, used := numbers.Len(order), map[int]int{} // by the place of a number's first copy
	for i := range order * order {
		cell := magic.Cell{Row: i / order, Col: i % order}
		x, filled := grid.At(cell.Row, cell.Col)
		if !filled || kind == solve.KindWhole && x.IsInt() {
			continue
		}
		holds := func(place int) bool { return kind != solve.KindWhole && place < size && numbers.At(place).Equal(x) }
		first := sort.Search(size, func(place int) bool { return numbers.At(place).Cmp(x) >= 0 })
		switch {
		case !holds(first):
			return census{breach: &solve.Reason{Code: solve.ClueOutside, Cell: cell, Value: x}}
		case !holds(first + used[first]):
			return census{breach: &solve.Reason{Code: solve.ClueRepeated, Cell: cell, Value: x}}
		}
		used[first]++
	}
	for place, toSkip := 0, 0; size <= mostUnusedListed && place < size; place++ {
		toSkip += used[place]
		if toSkip > 0 {
			toSkip--
		} else {
			c.unused = append(c.unused, numbers.At(place))
		}
	}
	return c
}

// hasFloatNoise reports whether some decimal is as long as those that programs print, such as 0.30000000000000004.
func hasFloatNoise(grid *Grid) bool {
	const noisyPlaces = 15
	order := grid.Order()
	for i := 0; i < order*order && grid.Style() == magic.Decimals; i++ {
		if x, _ := grid.At(i/order, i%order); !x.IsInt() {
			if _, places, _ := strings.Cut(x.String(), "."); len(places) >= noisyPlaces {
				return true
			}
		}
	}
	return false
}
