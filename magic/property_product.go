package magic

import (
	"math/big"
	"slices"
)

// oneProduct compares each line's product with the first row's. Products grow long,
// so a line that holds the same numbers, as in a Latin square, is not multiplied out.
func (g *Grid) oneProduct() finding {
	if slices.Contains(g.nums, 0) {
		return finding{flaw: FlawZero}
	}
	lines := mainLines(g.order, 0)
	cells := lines.cells(nil, 0)
	line := g.numbersAt(nil, cells)
	firstNumbers := newBag(line)
	var first, other product
	var left, right big.Int
	first.of(line)
	for i := lines.count - 1; i > 0; i-- { // diagonals first, as they are the likeliest to differ
		cells = lines.cells(cells[:0], i)
		if line = g.numbersAt(line[:0], cells); firstNumbers.holdsJust(line) {
			continue
		}
		other.of(line)
		if left.Mul(&first.above, &other.below).Cmp(right.Mul(&other.above, &first.below)) != 0 {
			return finding{flaw: FlawUnequal, family: lines, at: i}
		}
	}
	return finding{holds: true}
}

func (g *Grid) numbersAt(into []Number, cells []Cell) []Number {
	for _, c := range cells {
		x, _ := g.At(c.Row, c.Col)
		into = append(into, x)
	}
	return into
}

// A bag is some numbers in no order.
type bag struct {
	numbers      []Number
	places       map[uint64]int // by hash: where two numbers share one, holdsJust may miss a match
	counts, left []int
}

func newBag(numbers []Number) *bag {
	b := &bag{numbers: slices.Clone(numbers), places: map[uint64]int{}, counts: make([]int, len(numbers))}
	for i, x := range numbers {
		place, ok := b.places[x.scatter()]
		if !ok || !numbers[place].Equal(x) {
			place, b.places[x.scatter()] = i, i
		}
		b.counts[place]++
	}
	return b
}

// holdsJust reports whether numbers, which are as many as the bag's, are those of the bag.
func (b *bag) holdsJust(numbers []Number) bool {
	b.left = append(b.left[:0], b.counts...)
	for _, x := range numbers {
		place, ok := b.places[x.scatter()]
		if !ok || b.left[place] == 0 || !b.numbers[place].Equal(x) {
			return false
		}
		b.left[place]--
	}
	return true
}

// A product is above ÷ below, not in lowest terms. It reuses its memory from one line to the next.
type product struct {
	above, below big.Int
	halves       *[2]product
}

// of multiplies by halves, since fast multiplication needs numbers of like size.
func (p *product) of(numbers []Number) {
	switch x := numbers[0]; {
	case len(numbers) > 1:
		if p.halves == nil {
			p.halves = new([2]product)
		}
		a, b := &p.halves[0], &p.halves[1]
		a.of(numbers[:len(numbers)/2])
		b.of(numbers[len(numbers)/2:])
		p.above.Mul(&a.above, &b.above)
		p.below.Mul(&a.below, &b.below)
	case x.large != nil:
		p.above.Set(x.large.Num())
		p.below.Set(x.large.Denom())
	default:
		p.above.SetInt64(x.num)
		p.below.SetInt64(x.denLess + 1)
	}
}

func productOf(numbers []Number) Number {
	var p product
	p.of(numbers)
	return adopt(new(big.Rat).SetFrac(&p.above, &p.below))
}
