package solve

import (
	"math/bits"
	"sort"

	"magicsquare/magic"
)

// A numberPool remembers which numbers of a set are in the square.
type numberPool struct {
	numbers    Numbers
	size, left int
	taken      []uint64
}

func newNumberPool(numbers Numbers, order int) numberPool {
	size := numbers.Len(order)
	return numberPool{numbers, size, size, make([]uint64, (size+63)/64)}
}

func (p *numberPool) isTaken(i int) bool { return p.taken[i/64]>>(i%64)&1 == 1 }

func (p *numberPool) take(x magic.Number) Clash {
	// Copies of a repeated number are taken from the left, so the free ones follow the others.
	i := sort.Search(p.size, func(i int) bool {
		side := p.numbers.At(i).Cmp(x)
		return side > 0 || side == 0 && !p.isTaken(i)
	})
	switch {
	case i < p.size && p.numbers.At(i).Equal(x):
		p.taken[i/64] |= 1 << (i % 64)
		p.left--
		return NoClash
	case i > 0 && p.numbers.At(i-1).Equal(x):
		return ClashUsed
	}
	return ClashOutside
}

// unused lists the numbers not taken, in ascending order.
func (p *numberPool) unused() []magic.Number {
	unused := make([]magic.Number, 0, p.left)
	for word, taken := range p.taken {
		for free := ^taken; free != 0 && len(unused) < p.left; free &= free - 1 {
			unused = append(unused, p.numbers.At(word*64+bits.TrailingZeros64(free)))
		}
	}
	return unused
}

func (p *numberPool) allPositive() bool { return p.size > 0 && p.numbers.At(0).Sign() > 0 }
