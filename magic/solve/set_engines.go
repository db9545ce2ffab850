package solve

import (
	"magicsquare/magic"
	"magicsquare/magic/solve/internal/fill"
)

// A race shares the work between the tree, which alone can count and refute,
// and the annealer, which alone copes with large grids.
type race struct {
	*setProblem
	tree                *fill.Tree
	annealer            *fill.Annealer
	treeWork, otherWork int64
	treeCount           int64
	// seen has a digest of each solution counted while both engines run, so that
	// none counts twice. A collision could only lower a count that is not exact.
	seen map[uint64]bool
}

const (
	turn = 4000 // units of work
	// The annealer rests after this many solutions, which bounds the digests
	// kept, unless it is the only engine.
	maxSeen = 1 << 16
)

func (p *setProblem) runEngines() {
	r := &race{setProblem: p, seen: map[uint64]bool{}}
	p.Index()
	if p.Slack > 0 {
		p.Plausible = p.fullLinesAgree
	}
	p.percent = r.progress
	r.tryConstructions()
	p.queue.Loop(r.takeTurn)
}

func (r *race) progress() (percent int) {
	if r.tree != nil {
		percent = r.tree.Percent()
	}
	if r.annealer != nil && r.result.Count == 0 {
		percent = max(percent, r.annealer.Percent())
	}
	return percent
}

// treeAlone says that the annealer would be of no use from here on.
func (r *race) treeAlone() bool {
	return r.FitsTree() && (r.Slack > 0 || r.order <= 4 || len(r.seen) >= maxSeen)
}

// treeIsDue gives the tree most of the work in tight grids and little in loose ones.
func (r *race) treeIsDue() bool {
	switch blanks := len(r.Blanks); {
	case !r.FitsTree():
		return false
	case r.treeAlone() || r.treeCount > 0 && r.options.StopAfter == All:
		return true
	case blanks <= 5*r.order:
		return r.treeWork <= 8*r.otherWork+50*turn
	case blanks <= 8*r.order:
		return r.treeWork <= r.otherWork
	}
	return 8*r.treeWork+int64(len(r.Blanks))*int64(len(r.Weights))/64 <= r.otherWork
}

func (r *race) takeTurn() (cost int, done bool) {
	if r.result.Count >= r.options.StopAfter {
		return 1, true
	}
	var event fill.Event
	switch treeIsDue := r.treeIsDue(); {
	case treeIsDue && r.tree == nil:
		r.tree = fill.NewTree(&r.Problem)
		cost = len(r.Weights) * (1 + len(r.Blanks)/256)
	case treeIsDue:
		event, cost = r.tree.Run(turn)
		r.treeWork += int64(cost)
		if event == fill.Found {
			r.consider(r.tree.Pick, true)
		}
	case r.annealer == nil:
		r.annealer = fill.NewAnnealer(&r.queue, &r.Problem)
	default:
		event, cost = r.annealer.Run(turn)
		r.otherWork += int64(cost)
		if event == fill.Found {
			r.otherWork += int64(len(r.Blanks))
			r.consider(r.annealer.Pick, false)
		}
	}
	if event == fill.Exhausted {
		r.conclude()
	}
	return cost, event == fill.Exhausted
}

func (r *race) conclude() {
	if r.result.Count == 0 {
		r.refute(Reason{Code: Exhausted})
		return
	}
	r.result.Count, r.result.Exact = max(r.result.Count, r.treeCount), true
}

// consider verifies an engine's solution, and records it if it is new.
func (r *race) consider(pickOf func(blank int) int32, byTree bool) {
	grid, digest := r.clues.Clone(), uint64(0)
	r.queue.Each(len(r.Blanks), func(i int) int {
		pick := pickOf(i)
		grid.Set(int(r.Blanks[i].Row), int(r.Blanks[i].Col), r.number(int(pick)))
		digest = (digest ^ digest>>29 + uint64(pick) + 1) * 0x9e3779b97f4a7c15
		return 2
	})
	r.verify(grid, func(sum magic.Number, fault *Reason) {
		if fault != nil {
			if r.Slack == 0 || byTree { // the annealer sees only rounded weights
				r.rejected++
			}
			return
		}
		if byTree {
			r.treeCount++
		}
		if r.seen[digest] {
			return
		}
		if !r.treeAlone() {
			r.seen[digest] = true
		}
		r.record(grid, sum)
	})
}
