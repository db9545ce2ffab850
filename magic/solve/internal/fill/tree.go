package fill

// A Tree is a complete depth-first search. It branches where failures have been
// most frequent, and restarts ever more rarely until it has a first solution.
// From then on it never restarts, and so meets each solution once.
type Tree struct {
	propagator
	random    random
	choices   []choice
	failed    bool
	solved    bool
	checkedAt int // how many blanks were open when the short groups were last woken
	patience  int // failures between restarts
	failures  int
	share     int64 // of the whole tree, under this node
	explored  int64
}

type choice struct {
	mark
	blank        int32
	pick         int
	share, after int64 // the shares of "blank = pick" and of "blank ≠ pick"
}

const wholeTree = 1 << 50

var (
	firstPatience = 100
	growth        = 8
	wakeOpen      = 3
	heuristic     = 0
	valueRule     = 0
)

// FitsTree reports whether a tree for p takes a reasonable amount of memory.
func (p *Problem) FitsTree() bool { return int64(len(p.Blanks))*int64(len(p.Weights)) <= 1<<27 }

// NewTree starts a search.
func NewTree(p *Problem) *Tree {
	t := &Tree{propagator: newPropagator(p), patience: firstPatience, share: wholeTree}
	t.checkedAt = t.open
	t.wakeGroups(p.Order)
	return t
}

// Pick returns a blank's pick in the solution just found.
func (t *Tree) Pick(blank int) int32 { return t.picks[blank] }

// Percent estimates how much of the tree is behind.
func (t *Tree) Percent() int { return int(t.explored * 100 / wholeTree) }

// Run searches until an event.
func (t *Tree) Run(budget int) (_ Event, cost int) {
	for t.spent = 0; t.spent < budget; {
		switch {
		case t.failed:
			if len(t.choices) == 0 {
				return Exhausted, t.spent
			}
			t.backtrack()
		case len(t.waiting) > 0:
			t.reviseNext()
		case t.open < t.checkedAt:
			// Numbers were used, which may have been a short group's only way.
			t.checkedAt = t.open
			t.wakeGroups(min(wakeOpen, t.Order-1))
		case !t.sweep():
			t.failed = true
		case len(t.waiting) > 0:
		case !t.plausible():
			t.failed = true
		case t.open == 0:
			t.solved, t.failed = true, true
			return Found, t.spent
		default:
			t.branch()
		}
	}
	return Paused, t.spent
}

// reviseNext takes the waiting group with fewest blanks among the latest: it is the cheapest and the likeliest to fail.
func (t *Tree) reviseNext() {
	last := len(t.waiting) - 1
	best := last
	for i := last - 1; i >= max(last-16, 0) && t.waiting[best].open > 1; i-- {
		if t.waiting[i].open <= t.waiting[best].open {
			best = i
		}
	}
	g := t.waiting[best]
	t.waiting[best] = t.waiting[last]
	t.waiting = t.waiting[:last]
	// Only exact filtering is sure to leave nothing for a second pass.
	g.waiting = t.low == t.high
	filtered := g.waiting
	if !t.revise(g) {
		g.fails++
		t.failed = true
	}
	if filtered {
		g.waiting = false
	}
}

func (t *Tree) plausible() bool {
	if t.Plausible == nil {
		return true
	}
	ok, cost := t.Plausible(t.picks)
	t.spent += cost
	return ok
}

func (t *Tree) branch() {
	blank := t.chooseBlank()
	size := int(t.sizes[blank])
	pick := t.nth(blank, t.random.below(size))
	share := t.share / int64(size)
	t.choices = append(t.choices, choice{t.mark(), blank, pick, share, t.share - share})
	t.share = share
	t.place(blank, pick)
}

var closeness = func() (c [64]int64) {
	for i := 1; i < 64; i++ {
		c[i] = 4096 / int64(i)
	}
	return c
}()

// chooseBlank takes the smallest domain for the failures of its groups.
func (t *Tree) chooseBlank() (best int32) {
	t.spent += t.open
	bestSize, bestWeight := int64(1), int64(-1)
	for _, blank := range t.blanks[:t.open] {
		var weight int64
		for _, g := range t.groupsOf[blank] {
			switch heuristic {
			case 0:
				weight += g.fails + 1
			case 1:
				weight += (g.fails + 1) * closeness[min(g.open, 63)]
			case 2:
				weight += closeness[min(g.open, 63)]
			case 3:
				c := closeness[min(g.open, 63)]
				weight += c * c
			case 4:
				c := closeness[min(g.open, 63)]
				weight += c * c >> 10 * (g.fails + 1)
			}
		}
		if size := int64(t.sizes[blank]); weight*bestSize > bestWeight*size {
			best, bestSize, bestWeight = blank, size, weight
		}
	}
	return best
}

func (t *Tree) backtrack() {
	t.failed = false
	t.spent += 4
	if t.failures++; t.failures > t.patience && !t.solved && len(t.choices) > 1 {
		t.restart()
		return
	}
	last := t.choices[len(t.choices)-1]
	t.choices = t.choices[:len(t.choices)-1]
	t.undo(last.mark)
	t.checkedAt, t.explored, t.share = t.open, t.explored+t.share, last.after
	t.remove(last.blank, last.pick>>6, 1<<(last.pick&63))
	t.wakeAround(last.blank)
}

func (t *Tree) restart() {
	root := t.choices[0]
	t.undo(root.mark)
	t.choices, t.checkedAt = t.choices[:0], t.open
	t.share = root.share + root.after
	t.explored = wholeTree - t.share
	t.failures, t.patience = 0, t.patience+t.patience/growth
	for i := range t.groups {
		t.groups[i].fails -= t.groups[i].fails / 4
	}
}
