package words

import (
	"errors"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// Numbers puts a rule's numbers inside a sentence: "the numbers 1 to 16, once each".
func (l Lang) Numbers(numbers solve.Numbers, order int, style magic.Style) string {
	count := numbers.Len(order)
	value := func(i int) string { return l.Quantity(numbers.At(i), style) }
	use := ".once"
	if count > order*order {
		use = ".spare"
	}
	switch kind := numbers.Kind(); {
	case kind == solve.KindUnset:
		return l.Say("solve.numbers.unset", "last", order*order)
	case kind == solve.KindWhole:
		return l.Say("solve.numbers.whole")
	case kind == solve.KindAny:
		return l.Say("solve.numbers.any")
	case count == 1:
		return l.Say("solve.numbers.single", "value", value(0))
	case kind != solve.KindList:
		return l.Say("solve.numbers.range"+use, "first", value(0), "last", value(count-1))
	}
	for i := 1; i < count; i++ {
		if numbers.At(i).Equal(numbers.At(i - 1)) {
			use += ".repeats"
			break
		}
	}
	const longestList = 36
	if count > longestList {
		return l.Say("solve.numbers.long", "count", count, "first", value(0), "last", value(count-1))
	}
	values := make([]string, count)
	for i := range values {
		values[i] = value(i)
	}
	return l.Say("solve.numbers.list"+use, "values", l.List(values))
}

// RuleError explains an error of solve.ParseNumbers, solve.Range, solve.New or solve.Begin.
func (l Lang) RuleError(err error) string {
	var refusal *solve.RuleError
	if !errors.As(err, &refusal) {
		return l.LetterError(err)
	}
	return l.Say("solve.error."+string(refusal.Code), "text", refusal.Text, "limit", refusal.Limit)
}

// Reason says why a grid has no solution.
func (l Lang) Reason(r *solve.Reason, style magic.Style) string {
	key := "solve.reason." + string(r.Code)
	switch {
	case r.Rule.Product && l.Has(key+".product"):
		key += ".product"
	case len(r.Lines) > 0 && l.Has(key+".line"):
		key += ".line"
	case r.HasSum && l.Has(key+".sum"):
		key += ".sum"
	}
	var line, other string
	if len(r.Lines) > 0 {
		line, other = l.Line(r.Lines[0]), l.Line(r.Lines[len(r.Lines)-1])
	}
	var working string
	if r.Code == solve.CornerNotMean {
		working = deductionWriter{Lang: l, style: style, d: solve.Deduction{
			Kind: solve.ByCorner, Terms: r.Terms, Value: r.Terms[0].Add(r.Terms[1]).Div(magic.Int(2)),
		}}.working()
	}
	return Capital(l.Say(key, "line", line, "other", other, "lines", l.someLines(r.Lines), "cell", l.Cell(r.Cell),
		"value", l.Brief(r.Value, style), "sum", l.Brief(r.Sum, style), "working", working,
		"count", r.Count, "cells", r.Order*r.Order, "order", r.Order))
}

func (l Lang) someLines(lines []magic.Line) string {
	const most = 8
	var names []string
	for i, line := range lines {
		if i == most-2 && len(lines) > most {
			return l.List(append(names, l.Say("solve.lines.more", "count", len(lines)-i)))
		}
		names = append(names, l.Line(line))
	}
	return l.List(names)
}

// Suggestion tells what solve.Suggest found.
func (l Lang) Suggestion(s solve.Suggestion) string { return l.Say("solve.suggest." + string(s)) }
