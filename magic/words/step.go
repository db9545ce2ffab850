package words

import (
	"slices"

	"magicsquare/magic"
)

// Phase returns the short name of a step's Phase.
func (l Lang) Phase(code string) string { return l.Say("phase." + code) }

// Step says what a step does and by which rule. before is the square as the
// step finds it; it is read only by the steps that add up lines.
func (l Lang) Step(order int, step magic.Step, before magic.Table) string {
	key := "step." + step.Rule
	if step.Label != "" && l.Has(key+".labelled") {
		key += ".labelled"
	}
	n := int64(order)
	facts := []any{
		"n", order, "last", n * n, "sum", magic.Constant(order), "label", step.Label,
		"value", step.Value, "previous", step.Value - 1, "other", step.OtherValue, "cell", l.Cell(step.Cell),
	}
	if len(step.Areas) > 0 {
		facts = append(facts, "rows", step.Areas[0].Rows, "cols", step.Areas[0].Cols, "count", step.Areas[0].Cols)
	}

	switch step.Rule {
	case "constant":
		facts = append(facts, "working", l.Constant(order))
		if order == 1 {
			key += ".single"
		}
	case "sum-rows":
		return l.sumStep(key, before, magic.Lines(order)[:order])
	case "sum-columns":
		return l.sumStep(key, before, magic.Lines(order)[order:2*order])
	case "sum-diagonals":
		return l.sumStep(key, before, magic.Lines(order)[2*order:])
	case "sums-before-last-swap":
		if wrong := l.wrongSums(before, magic.Lines(order)); wrong != "" {
			key, facts = key+".wrong", append(facts, "sums", wrong)
		}
	case "quadrant":
		quarter := n * n / 4
		first := int64(step.Group)*quarter + 1
		key, facts = key+"."+step.Label, append(facts, "from", first, "to", first+quarter-1)
	case "mark-corner":
		key += "." + step.Label
	case "mark-twin":
		facts = append(facts, "twin", "A"+step.Label[1:])
	}
	return l.Say(key, facts...)
}

// sumStep spells the addition of the first line, and reports what all the lines really make.
func (l Lang) sumStep(key string, t magic.Table, lines []magic.Line) string {
	sum := magic.Constant(t.Order())
	if wrong := l.wrongSums(t, lines); wrong != "" {
		return l.Say("step.sum-wrong", "sums", wrong, "sum", sum)
	}
	if t.Order() == 1 {
		key += ".single"
	}
	return l.Say(key, "terms", l.lineTerms(t, lines[0]), "sum", sum)
}

func (l Lang) lineTerms(t magic.Table, line magic.Line) string {
	return l.Terms("+", t.Order(), func(i int) magic.Number {
		c := line.Cell(t.Order(), i)
		x, _ := t.At(c.Row, c.Col)
		return x
	}, magic.Decimals)
}

// wrongSums lists, once each, the lines' sums that are not the constant.
func (l Lang) wrongSums(t magic.Table, lines []magic.Line) string {
	constant := magic.Constant(t.Order())
	var sums []string
	for _, line := range lines {
		if sum, _ := line.Sum(t); !sum.Equal(constant) {
			if text := l.Quantity(sum, magic.Decimals); !slices.Contains(sums, text) {
				sums = append(sums, text)
			}
		}
	}
	return l.List(sums)
}
