package fill

import "math/bits"

// chooseBlank takes the smallest domain for the urgency of its groups. A group
// is urgent if it is nearly full, and more so if it has often failed.
func (t *Tree) chooseBlank() (best int32) {
	t.spent += (t.open + len(t.groups)) / 2
	var fails int64
	for i := range t.groups {
		fails += t.groups[i].fails
	}
	usual := 1 + 2*fails/int64(len(t.groups))
	for i := range t.groups {
		if g := &t.groups[i]; g.open > 0 {
			g.urgency = (g.fails + usual) * int64(1+4096/uint32(g.open*g.open))
		}
	}
	bestSize, bestUrgency := int64(1), int64(-1)
	for _, blank := range t.blanks[:t.open] {
		var urgency int64
		for _, g := range t.groupsOf[blank] {
			urgency += g.urgency
		}
		if size := int64(t.sizes[blank]); urgency*bestSize > bestUrgency*size {
			best, bestSize, bestUrgency = blank, size, urgency
		}
	}
	return best
}

// choosePick takes the least straining of a few random numbers of a domain.
func (t *Tree) choosePick(blank int32) int {
	const samples = 8
	size := int(t.sizes[blank])
	best := t.nth(blank, t.random.below(size))
	if t.solved && t.Order <= 5 || t.low != t.high || len(t.Weights) > len(t.Blanks) {
		return best
	}
	t.spent += samples * (2 + t.words/4)
	least := t.strain(blank, best)
	for range min(samples, 2*size) {
		pick := t.nth(blank, t.random.below(size))
		if strain := t.strain(blank, pick); strain < least {
			best, least = pick, strain
		}
	}
	return best
}

// strain measures how far a number would leave a blank's groups from needing
// average numbers. It favours using extreme numbers early: the last blanks are
// much easier to fill when the numbers left are close together.
func (t *Tree) strain(blank int32, pick int) (strain int64) {
	coarseness := max(bits.Len64(uint64(t.Weights[len(t.Weights)-1]-t.Weights[0]))-16, 0)
	square := func(x int64) int64 { return (x >> coarseness) * (x >> coarseness) }
	mean := t.unusedWeight / int64(t.open)
	for _, g := range t.groupsOf[blank] {
		if others := int64(g.open - 1); others > 0 {
			strain += square(t.low-g.weight-t.Weights[pick]-others*mean) / others
		}
	}
	return strain - square(t.Weights[pick]-mean)
}
