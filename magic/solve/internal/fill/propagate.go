package fill

import "math/bits"

// A group with two or three blanks is filtered number by number if its domains
// are no larger than this. Otherwise only their ends are trimmed.
const (
	maxPairDomain   = 512
	maxTripleDomain = 32
)

// A propagator removes from domains the numbers that cannot be part of a solution.
type propagator struct {
	domains
	spent       int
	spans       []span
	supported   [3][]uint64
	once, twice []uint64
	sizes       []int32 // of the open blanks' domains, as of the last sweep
}

type span struct{ first, last int }

func newPropagator(p *Problem) propagator {
	d := newDomains(p)
	words := func() []uint64 { return make([]uint64, d.words) }
	return propagator{
		domains: d, spans: make([]span, p.Order), sizes: make([]int32, len(p.Blanks)),
		supported: [3][]uint64{words(), words(), words()}, once: words(), twice: words(),
	}
}

// revise applies a group's sum, and reports whether it can still be met.
func (p *propagator) revise(g *group) bool {
	p.spent += 1 + g.open*(1+p.words/4)
	if p.low == p.high && g.times == 1 {
		rest := p.low - g.weight
		switch {
		case g.open == 0:
			return rest == 0
		case g.open == 1:
			pick := p.exactly(rest)
			if pick < 0 || !p.has(g.blanks[0], pick) {
				return false
			}
			p.place(g.blanks[0], pick)
			return true
		case g.open == 2 && (len(p.Weights) <= maxPairDomain || p.size(g.blanks[0]) <= maxPairDomain):
			return p.filterPair(g.blanks[0], g.blanks[1], rest)
		case g.open == 3 && p.short >= 3:
			if a, b, c, size := p.bySize(g.blanks[0], g.blanks[1], g.blanks[2]); size <= maxTripleDomain {
				return p.filterTriple(a, b, c, rest)
			}
		}
	}
	return p.trim(g)
}

// exactly returns the first pick of a weight, or -1.
func (p *propagator) exactly(weight int64) int {
	if pick := p.rank(weight); pick < len(p.Weights) && p.Weights[pick] == weight {
		return pick
	}
	return -1
}

// trim narrows the common sum and the ends of the group's domains.
func (p *propagator) trim(g *group) bool {
	least, most := g.weight, g.weight
	open := g.blanks[:g.open]
	for i, blank := range open {
		first, last := p.ends(blank)
		if first < 0 {
			return false
		}
		p.spans[i] = span{first, last}
		least, most = least+p.Weights[first], most+p.Weights[last]
	}
	if !p.narrowSum(least*g.times-p.Slack, most*g.times+p.Slack) {
		return false
	}
	low, high := p.low, p.high
	if g.times > 1 {
		low, high = (low+g.times-1)/g.times, high/g.times
	}
	if least > high || most < low {
		return false
	}
	for i, blank := range open {
		s := p.spans[i]
		lightest, heaviest := p.Weights[s.first], p.Weights[s.last]
		floor, ceiling := heaviest-(most-low), lightest+(high-least)
		if floor <= lightest && ceiling >= heaviest {
			continue
		}
		first, end := max(p.rank(floor), s.first), min(p.rank(ceiling+1), s.last+1)
		if first >= end {
			return false
		}
		p.clip(blank, first, end)
		p.spent += 1 + p.words/2
		// Passing on every slight gain would let two lines creep through a wide range.
		if 8*(end-first) <= 7*(s.last+1-s.first) {
			p.wakeAround(blank)
		}
	}
	return true
}

func (p *propagator) narrowSum(low, high int64) bool {
	width := p.high - p.low
	p.low, p.high = max(p.low, low), min(p.high, high)
	if 8*(p.high-p.low) < 7*width {
		p.wakeGroups(p.Order)
	}
	return p.low <= p.high
}

// wakeGroups wakes the groups that have at most so many blanks.
func (p *propagator) wakeGroups(blanks int) {
	p.spent += len(p.groups) / 4
	for i := range p.groups {
		if g := &p.groups[i]; g.open <= blanks && (g.open > 0 || blanks == p.Order) {
			p.wake(g)
		}
	}
}

func (p *propagator) filterPair(a, b int32, rest int64) bool {
	for w := range p.words {
		for word := p.word(a, w); word != 0; word &= word - 1 {
			x := 64*w + bits.TrailingZeros64(word)
			p.spent++
			if y := p.exactly(rest - p.Weights[x]); y >= 0 && p.has(b, y) && (x != y || p.copies[x] > 1) {
				p.support(0, x)
				p.support(1, y)
			}
		}
	}
	p.keepSupported(0, a)
	return p.keepSupported(1, b)
}

// bySize puts the largest domain last, and returns the size of the middle one.
func (p *propagator) bySize(a, b, c int32) (_, _, _ int32, middle int) {
	sizeA, sizeB, sizeC := p.size(a), p.size(b), p.size(c)
	if sizeA > sizeC {
		a, c, sizeA, sizeC = c, a, sizeC, sizeA
	}
	if sizeB > sizeC {
		b, c, sizeB = c, b, sizeC
	}
	return a, b, c, max(sizeA, sizeB)
}

func (p *propagator) filterTriple(a, b, c int32, rest int64) bool {
	tried := 0
	for w := range p.words {
		for wordA := p.word(a, w); wordA != 0; wordA &= wordA - 1 {
			x := 64*w + bits.TrailingZeros64(wordA)
			for v := range p.words {
				for wordB := p.word(b, v); wordB != 0; wordB &= wordB - 1 {
					y := 64*v + bits.TrailingZeros64(wordB)
					tried++
					z := p.exactly(rest - p.Weights[x] - p.Weights[y])
					if z >= 0 && p.has(c, z) && (x != y && x != z || p.copies[x] > 1) && (y != z || p.copies[y] > 1) {
						p.support(0, x)
						p.support(1, y)
						p.support(2, z)
					}
				}
			}
			tried += p.words / 2
		}
	}
	p.spent += tried / 2
	p.keepSupported(0, a)
	p.keepSupported(1, b)
	return p.keepSupported(2, c)
}

func (p *propagator) support(slot, pick int) { p.supported[slot][pick>>6] |= 1 << (pick & 63) }

// keepSupported empties a slot into a domain, and reports whether anything is left.
func (p *propagator) keepSupported(slot int, blank int32) bool {
	var left uint64
	changed := false
	for w, supported := range p.supported[slot] {
		changed = p.remove(blank, w, ^supported) || changed
		left |= supported
		p.supported[slot][w] = 0
	}
	if changed {
		p.wakeAround(blank)
	}
	return left != 0
}

// sweep fills the blanks that have one number left and, if every number must be
// used, places the numbers that have one blank left.
func (p *propagator) sweep() bool {
	p.spent += 1 + p.open*(1+p.words)/3
	clear(p.once)
	clear(p.twice)
	open := p.open
	for i := open - 1; i >= 0; i-- {
		blank, size := p.blanks[i], 0
		for w, mask := range p.masks[int(blank)*p.words:][:p.words] {
			word := mask & p.unused[w]
			size += bits.OnesCount64(word)
			p.twice[w] |= p.once[w] & word
			p.once[w] |= word
		}
		p.sizes[blank] = int32(size)
		switch size {
		case 0:
			p.blame(blank)
			return false
		case 1:
			p.place(blank, p.nth(blank, 0))
		}
	}
	if p.open < open || len(p.Weights) > len(p.Blanks) {
		return true
	}
	for w := range p.words {
		for lone := p.unused[w] &^ p.twice[w]; lone != 0; lone &= lone - 1 {
			if !p.placeAnywhere(64*w + bits.TrailingZeros64(lone)) {
				return false
			}
		}
	}
	return true
}

func (p *propagator) placeAnywhere(pick int) bool {
	p.spent += p.open / 4
	for _, blank := range p.blanks[:p.open] {
		if p.has(blank, pick) {
			p.place(blank, pick)
			return true
		}
	}
	return false
}

func (p *propagator) blame(blank int32) {
	for _, g := range p.groupsOf[blank] {
		g.fails++
	}
}
