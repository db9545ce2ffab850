package magic

import (
	"math/big"
	"math/bits"
	"slices"
)

type markSet []uint64

func newMarkSet(size int) markSet { return make(markSet, size/64+1) }
func (m markSet) has(i int) bool  { return m[i>>6]>>(i&63)&1 != 0 }
func (m markSet) mark(i int)      { m[i>>6] |= 1 << (i & 63) }

// takeCensus finds what repeats and what is missing, and reports whether the numbers are 1 to n².
func (r *Report) takeCensus() (normal bool) {
	g, cells := r.grid, len(r.grid.nums)
	seen, again := newMarkSet(cells), newMarkSet(cells)
	different, others := 0, 0
	for i := range cells {
		if v, ok := g.inNormalRange(i); !ok {
			others++
		} else if seen.has(v) {
			again.mark(v)
		} else {
			seen.mark(v)
			different++
		}
	}
	listMissing := 2*different > cells-r.Blanks
	for v := 1; v <= cells; v++ {
		if again.has(v) {
			r.Repeated = append(r.Repeated, Int(int64(v)))
		} else if listMissing && !seen.has(v) {
			r.Missing = append(r.Missing, int64(v))
		}
	}
	if others > r.Blanks {
		r.Repeated = append(r.Repeated, g.otherRepeats(others-r.Blanks)...)
		slices.SortFunc(r.Repeated, Number.Cmp)
	}
	return different == cells
}

func (g *Grid) inNormalRange(i int) (int, bool) {
	v := g.nums[i]
	return int(v), v >= 1 && v <= int64(len(g.nums)) && (g.denLess == nil || g.denLess[i] == 0)
}

// withinCount reports whether every number is whole and from 0 to n².
func (g *Grid) withinCount() bool {
	for i, num := range g.nums {
		if _, normal := g.inNormalRange(i); !normal && num != 0 && num != elsewhere {
			return false
		}
	}
	return len(g.large) == 0
}

// otherRepeats finds the repeats among the count values outside 1 to n². Its
// table holds places rather than values, which takes a tenth of the memory of a map.
func (g *Grid) otherRepeats(count int) []Number {
	var repeats []Number
	table := make([]int32, count+count/2+1) // a place plus 1, negated once it has been reported
	for i := range g.nums {
		x, filled := g.At(i/g.order, i%g.order)
		if _, normal := g.inNormalRange(i); normal || !filled {
			continue
		}
		for slot, _ := bits.Mul64(x.scatter(), uint64(len(table))); ; slot++ {
			if slot == uint64(len(table)) {
				slot = 0
			}
			entry := table[slot]
			if entry == 0 {
				table[slot] = int32(i + 1)
				break
			}
			if j := int(max(entry, -entry)) - 1; g.nums[j] == g.nums[i] && g.holds(j, x) {
				if entry > 0 {
					repeats, table[slot] = append(repeats, x), -entry
				}
				break
			}
		}
	}
	return repeats
}

func (g *Grid) holds(i int, x Number) bool {
	y, filled := g.At(i/g.order, i%g.order)
	return filled && x.Equal(y)
}

// scatter is a hash of x.
func (x Number) scatter() uint64 {
	mix := func(h, v uint64) uint64 {
		high, low := bits.Mul64(h^v, 0x9e3779b97f4a7c15)
		return (high ^ low) * 0xd6e8feb86659fd93
	}
	h := mix(mix(1, uint64(x.num)), uint64(x.denLess))
	if x.large != nil {
		for _, part := range [...]*big.Int{x.large.Num(), x.large.Denom()} {
			for _, word := range part.Bits() {
				h = mix(h, uint64(word))
			}
		}
	}
	return h
}
