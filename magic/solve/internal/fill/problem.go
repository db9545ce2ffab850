// Package fill places the numbers of a set in the blanks of a square. A [Tree]
// searches completely; an [Annealer] finds solutions of large, loose grids.
// Both work on machine integers, the numbers' weights.
package fill

// MaxWeight keeps every total of weights far from overflow.
const MaxWeight = 1 << 40

// A Blank is a cell to fill.
type Blank struct{ Row, Col int32 }

// A Group is a set of cells whose weights, taken Times times, make the common sum.
type Group struct {
	Blanks []int32
	Given  int64 // the weight of its clues
	Times  int64
}

// A Problem asks for a pick for each blank: an index in Weights, used once.
// Among equal numbers a pick names the first, as often as there are copies.
type Problem struct {
	Order  int
	Blanks []Blank
	// Groups are the lines as in magic.Lines, then any groups that these imply.
	Groups []Group
	// Weights has an entry for each unused number, in ascending order.
	Weights []int64
	// Repeats marks the numbers that equal the one before. It may be nil.
	Repeats []bool
	// Low and High bound the weight of every group.
	Low, High int64
	// Slack is 0 if weights are exact. Otherwise they are rounded, groups may differ
	// by this much, and Plausible judges exactly. A pick of -1 is not yet made.
	Slack     int64
	Plausible func(picks []int32) (ok bool, cost int)

	ranks []int32 // ranks[w] is rank(w), if weights are small enough for a table
}

// Index makes searches faster where that costs little. Call it once Weights is complete.
func (p *Problem) Index() (cost int) {
	last := p.Weights[len(p.Weights)-1]
	if p.Weights[0] < 0 || last > 1<<19 {
		return 1
	}
	p.ranks = make([]int32, 0, last+1)
	for i, weight := range p.Weights {
		for int64(len(p.ranks)) <= weight {
			p.ranks = append(p.ranks, int32(i))
		}
	}
	return len(p.ranks) / 4
}

// PickOf returns the pick of an unused number, given its weight.
func (p *Problem) PickOf(weight int64) int32 { return int32(p.rank(weight)) }

// rank counts the weights below w.
func (p *Problem) rank(w int64) int {
	if uint64(w) < uint64(len(p.ranks)) {
		return int(p.ranks[w])
	}
	return p.searchRank(w)
}

func (p *Problem) searchRank(w int64) int {
	low, high := 0, len(p.Weights)
	switch {
	case w <= p.Weights[0]:
		return low
	case w > p.Weights[high-1]:
		return high
	}
	// Exact weights of different numbers are at least 1 apart, which all but places w in a range.
	if p.Repeats == nil && p.Slack == 0 {
		low, high = int(max(0, int64(high)-1-(p.Weights[high-1]-w))), int(min(int64(high), w-p.Weights[0]))
	}
	for low < high {
		if middle := (low + high) / 2; p.Weights[middle] < w {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// An Event is why an engine stopped.
type Event uint8

const (
	Paused    Event = iota // its budget is spent
	Found                  // its picks are a solution
	Exhausted              // there is no further solution
)

// random is a linear congruential generator with a scrambled output. It needs
// no 128-bit product, which WebAssembly lacks.
type random uint64

func (r *random) next() uint64 {
	*r = *r*6364136223846793005 + 1442695040888963407
	return uint64(*r ^ *r>>32)
}

func (r *random) below(n int) int { return int(r.next() >> 32 * uint64(n) >> 32) }
