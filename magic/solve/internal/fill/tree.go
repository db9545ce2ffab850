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
	checkedAt int // how many blanks were open when the pairs were last woken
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

const (
	wholeTree     = 1 << 50
	firstPatience = 100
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
		case t.open < t.checkedAt && t.short > 1:
			// Numbers were used, which may have been a pair's only way.
			t.checkedAt = t.open
			t.wakeGroups(min(2, t.Order-1))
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
	// Once the sum is known, a group learns nothing from its own changes.
	deaf := t.low == t.high
	g.waiting = deaf
	if !t.revise(g) {
		g.fails++
		t.failed = true
	}
	if deaf {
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
	pick, share := t.choosePick(blank), t.share/int64(t.sizes[blank])
	t.choices = append(t.choices, choice{t.mark(), blank, pick, share, t.share - share})
	t.share = share
	t.place(blank, pick)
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
	t.failures, t.patience = 0, t.patience+t.patience/4
	for i := range t.groups {
		t.groups[i].fails -= t.groups[i].fails / 4
	}
}
