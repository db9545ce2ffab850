package words

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/compare"
)

// wholeStory lists the mistakes that one sentence explains, with no number to point to.
var wholeStory = []compare.Mistake{
	compare.EvenOrder, compare.FromZero, compare.Stopped, compare.NoCountDown, compare.NoShift, compare.NoLastSwap,
}

// Comparison says where a grid leaves its method, a sentence at a time: what is right, the
// first number out of place, the mistake, and the rule. step is that of r.Step.
func (l Lang) Comparison(r *compare.Result, step magic.Step) (sentences []string) {
	switch {
	case r.Same && r.Symmetry == 0:
		return []string{l.Say("compare.same")}
	case r.Same && r.Symmetry < 4:
		return []string{l.Say("compare.same.turned")}
	case r.Same:
		return []string{l.Say("compare.same.mirrored")}
	case r.Other != nil:
		return []string{l.Say("compare.other", "method", l.MethodName(*r.Other))}
	case r.Magic:
		return []string{l.Say("compare.magic")}
	case slices.Contains(wholeStory, r.Mistake):
		return []string{l.mistake(r)}
	}
	if r.Symmetry != 0 {
		sentences = append(sentences, l.Say("compare.turned"))
	}
	if r.Unfinished {
		sentences = append(sentences, l.Say("compare.unfinished"))
	} else {
		if r.Right == 2 {
			sentences = append(sentences, l.Say("compare.right.two"))
		} else if r.Right > 0 {
			sentences = append(sentences, l.Say("compare.right", "count", r.Right))
		}
		sentences = append(sentences, l.misplaced(r, step))
	}
	switch {
	case r.Mistake != "":
		sentences = append(sentences, l.mistake(r))
	case step.Rule != "":
		sentences = append(sentences, l.Step(r.Order, step, nil))
	}
	return sentences
}

func (l Lang) misplaced(r *compare.Result, step magic.Step) string {
	first := r.First
	facts := []any{"value", first.Value, "previous", first.Value - 1, "expected", l.Cell(first.Expected)}
	if first.Found == nil {
		return l.Say("compare.absent", facts...)
	}
	if from := step.From; from != nil && r.Symmetry == 0 && step.Value == first.Value &&
		first.Expected == (magic.Cell{Row: from.Row + 1, Col: from.Col}) && *first.Found == (magic.Cell{Row: from.Row - 1, Col: from.Col}) {
		return l.Say("compare.above", facts...)
	}
	return l.Say("compare.elsewhere", append(facts, "found", l.Cell(*first.Found))...)
}

func (l Lang) mistake(r *compare.Result) string {
	key := "compare.mistake." + string(r.Mistake)
	switch {
	case r.Mistake == compare.Stopped:
		key += "." + r.Stage
	case r.Mistake == compare.BelowSign && r.Symmetry == 0 && r.First.Found != nil &&
		*r.First.Found == (magic.Cell{Row: r.First.Expected.Row - 2, Col: r.First.Expected.Col}):
		key += ".up"
	case r.Method.Name() == "strachey" && l.Has(key+".quadrant"):
		key += ".quadrant"
	}
	k := (r.Order - 2) / 4
	return l.Say(key, "n", r.Order, "last", r.Order*r.Order, "k", k, "count", k-1)
}
