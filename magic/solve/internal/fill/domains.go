package fill

import (
	"math/bits"
	"slices"
)

// domains holds what each blank may still take, and can undo its changes.
// A blank's domain is its mask and unused together, so that using a number
// does not touch the other blanks.
type domains struct {
	*Problem
	words        int
	masks        []uint64
	unused       []uint64
	copies       []int32 // of each number, still unused
	picks        []int32
	blanks       []int32 // the open ones first, then the filled ones, latest first
	places       []int32 // of each blank in blanks
	open         int
	groups       []group
	groupsOf     [][]*group
	low, high    int64
	trail        []savedWord
	waiting      []*group
	short        int // the most blanks that a short group has
	unusedWeight int64
}

type group struct {
	blanks  []int32 // the open ones first
	open    int
	weight  int64 // of its filled cells
	times   int64
	fails   int64
	urgency int64 // as of the last branching
	waiting bool
}

type savedWord struct {
	index int
	bits  uint64
}

// A mark is a state to come back to.
type mark struct {
	trail, open int
	low, high   int64
}

func newDomains(p *Problem) domains {
	count, words := len(p.Blanks), (len(p.Weights)+63)/64
	d := domains{
		Problem: p, words: words, open: count, low: p.Low, high: p.High,
		masks:  slices.Repeat([]uint64{^uint64(0)}, count*words),
		unused: make([]uint64, words), copies: make([]int32, len(p.Weights)),
		picks: make([]int32, count), blanks: make([]int32, count), places: make([]int32, count),
		groups: make([]group, len(p.Groups)), groupsOf: make([][]*group, count),
	}
	first := 0
	for i := range p.Weights {
		if p.Repeats == nil || !p.Repeats[i] {
			first = i
		}
		d.unused[first/64] |= 1 << (first % 64)
		d.copies[first]++
		d.unusedWeight += p.Weights[i]
	}
	// With few numbers, trying one costs less than ruling it out.
	if d.short = 3; len(p.Weights) <= 20 {
		d.short = 1
	}
	for i := range int32(count) {
		d.picks[i], d.blanks[i], d.places[i] = -1, i, i
	}
	for i, g := range p.Groups {
		d.groups[i] = group{blanks: slices.Clone(g.Blanks), open: len(g.Blanks), weight: g.Given, times: g.Times}
		for _, blank := range g.Blanks {
			d.groupsOf[blank] = append(d.groupsOf[blank], &d.groups[i])
		}
	}
	return d
}

func (d *domains) mark() mark { return mark{len(d.trail), d.open, d.low, d.high} }

func (d *domains) undo(m mark) {
	for i := len(d.trail) - 1; i >= m.trail; i-- {
		d.masks[d.trail[i].index] = d.trail[i].bits
	}
	for ; d.open < m.open; d.open++ {
		blank := d.blanks[d.open]
		pick := d.picks[blank]
		d.picks[blank] = -1
		d.copies[pick]++
		d.unusedWeight += d.Weights[pick]
		d.unused[pick>>6] |= 1 << (pick & 63)
		for _, g := range d.groupsOf[blank] {
			g.open++
			g.weight -= d.Weights[pick]
		}
	}
	for _, g := range d.waiting {
		g.waiting = false
	}
	d.trail, d.waiting, d.low, d.high = d.trail[:m.trail], d.waiting[:0], m.low, m.high
}

// place fills a blank with a number of its domain.
func (d *domains) place(blank int32, pick int) {
	d.picks[blank] = int32(pick)
	if d.copies[pick]--; d.copies[pick] == 0 {
		d.unused[pick>>6] &^= 1 << (pick & 63)
	}
	d.open--
	d.unusedWeight -= d.Weights[pick]
	last, place := d.blanks[d.open], d.places[blank]
	d.blanks[place], d.places[last] = last, place
	d.blanks[d.open], d.places[blank] = blank, int32(d.open)
	for _, g := range d.groupsOf[blank] {
		g.open--
		g.weight += d.Weights[pick]
		i := 0
		for g.blanks[i] != blank {
			i++
		}
		g.blanks[i], g.blanks[g.open] = g.blanks[g.open], blank
		d.wake(g)
	}
}

func (d *domains) wake(g *group) {
	if !g.waiting {
		g.waiting = true
		d.waiting = append(d.waiting, g)
	}
}

// wakeAround passes on a narrowed domain to the groups that are short enough to gain from it.
func (d *domains) wakeAround(blank int32) {
	for _, g := range d.groupsOf[blank] {
		if g.open <= d.short {
			d.wake(g)
		}
	}
}

// word returns 64 numbers' worth of a blank's domain.
func (d *domains) word(blank int32, w int) uint64 {
	return d.masks[int(blank)*d.words+w] & d.unused[w]
}

func (d *domains) has(blank int32, pick int) bool {
	return d.word(blank, pick>>6)>>(pick&63)&1 != 0
}

// remove takes numbers out of a word of a domain, and reports whether any was in it.
func (d *domains) remove(blank int32, w int, numbers uint64) bool {
	index := int(blank)*d.words + w
	if d.masks[index]&d.unused[w]&numbers == 0 {
		return false
	}
	d.trail = append(d.trail, savedWord{index, d.masks[index]})
	d.masks[index] &^= numbers
	return true
}

// clip keeps the picks from first to before end.
func (d *domains) clip(blank int32, first, end int) {
	for w := range d.words {
		below := uint64(1)<<max(first-64*w, 0) - 1
		above := ^uint64(0) << max(end-64*w, 0)
		d.remove(blank, w, below|above)
	}
}

// ends returns the first and last pick of a domain, or -1 if it is empty.
func (d *domains) ends(blank int32) (first, last int) {
	for w := range d.words {
		if word := d.word(blank, w); word != 0 {
			top := d.words - 1
			for d.word(blank, top) == 0 {
				top--
			}
			return 64*w + bits.TrailingZeros64(word), 64*top + bits.Len64(d.word(blank, top)) - 1
		}
	}
	return -1, -1
}

func (d *domains) size(blank int32) (size int) {
	for w := range d.words {
		size += bits.OnesCount64(d.word(blank, w))
	}
	return size
}

// nth returns the pick that has n before it in a domain.
func (d *domains) nth(blank int32, n int) int {
	for w := 0; ; w++ {
		word := d.word(blank, w)
		if count := bits.OnesCount64(word); n >= count {
			n -= count
			continue
		}
		for range n {
			word &= word - 1
		}
		return 64*w + bits.TrailingZeros64(word)
	}
}
