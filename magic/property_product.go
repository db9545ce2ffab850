package magic

import (
	"math/big"
	"slices"
)

// oneProduct compares each line's product with the first row's. Products grow
// long, so equal factors cancel first: in a Latin square none is left.
func (g *Grid) oneProduct() finding {
	if slices.Contains(g.nums, 0) {
		return finding{flaw: FlawZero}
	}
	n, lines := g.order, mainLines(g.order, 0)
	first := g.numbersAt(nil, lines.cells(nil, 0))
	places := map[uint64]int{} // by hash: two numbers that share one may fail to cancel, which costs time only
	counts, left := make([]int, n), make([]int, n)
	for i, x := range first {
		place, ok := places[x.scatter()]
		if !ok || !first[place].Equal(x) {
			place, places[x.scatter()] = i, i
		}
		counts[place]++
	}
	var cells []Cell
	var line []Number
	for i := lines.count - 1; i > 0; i-- { // diagonals first, as they are the likeliest to differ
		cells = lines.cells(cells[:0], i)
		line = g.numbersAt(line[:0], cells)
		copy(left, counts)
		var above, below factors
		for _, x := range line {
			if place, ok := places[x.scatter()]; ok && left[place] > 0 && first[place].Equal(x) {
				left[place]--
			} else {
				multiplyInto(&above, &below, x)
			}
		}
		for place, count := range left {
			for range count {
				multiplyInto(&below, &above, first[place])
			}
		}
		if above.product().Cmp(below.product()) != 0 {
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

// factors is a product put off until all its factors, none of them 0, are known.
type factors struct {
	word  int64 // 0 stands for 1
	large []*big.Int
}

func multiplyInto(above, below *factors, x Number) {
	if x.large != nil {
		above.large, below.large = append(above.large, x.large.Num()), append(below.large, x.large.Denom())
		return
	}
	above.times(x.num)
	below.times(x.denLess + 1)
}

func (f *factors) times(v int64) {
	if f.word == 0 {
		f.word = v
	} else if product, ok := mulWords(f.word, v); ok {
		f.word = product
	} else {
		f.large, f.word = append(f.large, big.NewInt(f.word)), v
	}
}

func (f *factors) product() *big.Int {
	f.times(1)
	return productByHalves(append(f.large, big.NewInt(f.word)))
}

// productByHalves multiplies numbers of like size, which fast multiplication needs.
func productByHalves(values []*big.Int) *big.Int {
	if len(values) == 1 {
		return values[0]
	}
	half := len(values) / 2
	return new(big.Int).Mul(productByHalves(values[:half]), productByHalves(values[half:]))
}
