package words

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/hunt"
)

// CellSum spells the addition of some filled cells of t, or asks for some if there are none.
func (l Lang) CellSum(t magic.Table, cells []magic.Cell, style magic.Style) string {
	if len(cells) == 0 {
		return l.Say("hunt.no-cells")
	}
	var sum magic.Number
	numbers := make([]magic.Number, len(cells))
	for i, c := range cells {
		numbers[i], _ = t.At(c.Row, c.Col)
		sum = sum.Add(numbers[i])
	}
	terms := l.Terms("+", len(cells), func(i int) magic.Number { return numbers[i] }, style)
	return l.Say("hunt.sum", "count", len(cells), "terms", terms, "sum", l.brief(sum, style))
}

// Hunt says how the hunt for the groups of t stands: what the cells picked are worth, then
// the score. all is from hunt.Groups, and found is those found before this pick.
func (l Lang) Hunt(t magic.Table, picked hunt.Group, found, all []hunt.Group, style magic.Style) []string {
	key, count := "hunt.pick", len(found)
	switch {
	case len(picked.Cells()) != t.Order():
	case !slices.Contains(all, picked):
		key = "hunt.miss"
	case slices.Contains(found, picked):
		key = "hunt.again"
	case picked.Symmetric():
		key, count = "hunt.new.symmetric", count+1
	default:
		key, count = "hunt.new", count+1
	}
	score := "hunt.score"
	if count == len(all) {
		score = "hunt.done"
	}
	sum, _ := magic.Line{}.Sum(t)
	symmetric := slices.DeleteFunc(slices.Clone(all), func(g hunt.Group) bool { return !g.Symmetric() })
	return []string{
		l.Say(key, "sum", l.brief(sum, style)),
		l.Say(score, "found", count, "total", len(all), "symmetric", len(symmetric)),
	}
}
