package solve

import (
	"sort"

	"magicsquare/magic"
)

// tryConstructions offers the squares of the known methods, turned and
// reflected, that agree with the clues. People often blank out cells of such a
// square, and that can leave a grid far too hard for the engines.
func (r *race) tryConstructions() {
	if r.treeAlone() || r.numbers.kind == KindList || len(r.Weights) > len(r.Blanks) {
		return
	}
	const variants = 16 // eight symmetries, complemented or not
	methods := magic.Methods()
	r.queue.Each(len(methods)*variants, func(i int) int {
		method := methods[i/variants]
		if !method.HasFormula() || r.result.Count >= r.options.StopAfter {
			return 1
		}
		square, err := magic.New(r.order, &magic.Options{Method: method.Name()})
		if err != nil {
			return 1
		}
		if square = square.Transformed(magic.Symmetry(i % 8)); i%variants >= 8 {
			square = square.Complement()
		}
		r.offer(square)
		return 20
	})
}

// offer relies on a range's weights being 0 to n² − 1.
func (r *race) offer(square *magic.Square) {
	// Most squares fail at the first clue, which may come after a great many blanks.
	cell := sort.Search(len(r.Blanks), func(i int) bool { return int(r.Blanks[i].Row)*r.order+int(r.Blanks[i].Col) > i }) - 1
	r.queue.Loop(func() (cost int, done bool) {
		if cell++; cell == r.order*r.order {
			r.consider(func(i int) int32 {
				return r.PickOf(square.Value(int(r.Blanks[i].Row), int(r.Blanks[i].Col)) - 1)
			}, false)
			return 1, true
		}
		row, col := cell/r.order, cell%r.order
		clue, given := r.clues.At(row, col)
		return 2, given && !clue.Equal(r.numbers.At(int(square.Value(row, col)-1)))
	})
}
