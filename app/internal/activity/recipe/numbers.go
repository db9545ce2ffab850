package recipe

import (
	"math"
	"slices"
	"strings"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// HasList reports whether the teacher has listed the numbers.
func (r Recipe) HasList() bool { return r.Numbers.Kind() != solve.KindUnset }

// HasOwnNumbers also holds for a first number and a step.
func (r Recipe) HasOwnNumbers() bool { return r.HasList() || r.Start != nil || r.Step != nil }

// WithKind leaves the numbers to a kind.
func (r Recipe) WithKind(kind puzzle.Kind) Recipe {
	r.Kind, r.Numbers, r.Start, r.Step = kind, solve.Numbers{}, nil, nil
	return r
}

// WithRun takes a first number and a step as they were typed, or says why not.
func (r Recipe) WithRun(lang words.Lang, first, step string) (Recipe, phrase.Phrase) {
	next, values, why := r.reading(lang, []string{first, step})
	if why != nil {
		return r, why
	}
	next.Start, next.Step = &values[0], &values[1]
	return next, next.Refusal()
}

// WithList takes a list as it was typed, or says why not. The order follows its length.
func (r Recipe) WithList(lang words.Lang, list string) (Recipe, phrase.Phrase) {
	next, values, why := r.reading(lang, itemsOf(list))
	if why != nil {
		return r, why
	}
	if order := int(math.Sqrt(float64(len(values)))); order*order == len(values) && order >= puzzle.MinOrder {
		next.Order = order
	}
	next.Numbers = solve.List(values...)
	next = next.Fitted()
	return next, next.Refusal()
}

// reading also returns the recipe that is to take the numbers, which writes fractions if they were typed.
func (r Recipe) reading(lang words.Lang, texts []string) (_ Recipe, values []magic.Number, why phrase.Phrase) {
	r = r.WithKind("")
	for _, text := range texts {
		x, style, err := typed.Number(lang, text)
		if err != nil {
			return r, nil, typed.Refusal(err, nil)
		}
		if values = append(values, x); style == magic.Fractions {
			r.Kind = puzzle.Fractions
		}
	}
	return r, values, nil
}

// itemsOf cuts a list at the plainest separator that it has, since a number may hold a comma or a space.
func itemsOf(list string) []string {
	list = strings.Trim(strings.Join(strings.Fields(list), " "), ",; ")
	separators := []string{";", ", ", " ", ","}
	i := slices.IndexFunc(separators, func(separator string) bool { return strings.Contains(list, separator) })
	return strings.Split(list, separators[max(i, 0)])
}

// Typed writes the teacher's numbers as WithRun and WithList read them.
func (r Recipe) Typed(lang words.Lang) (first, step, list string) {
	text := func(x *magic.Number) string {
		switch {
		case x == nil:
			return "1"
		case r.Kind == puzzle.Fractions:
			return lang.Number(*x, magic.Fractions)
		}
		return lang.Number(*x, magic.Decimals)
	}
	items := make([]string, r.Order*r.Order)
	for i := range items {
		x := magic.Int(int64(i + 1))
		if r.HasList() {
			x = r.Numbers.At(i)
		}
		items[i] = text(&x)
	}
	separator := ", "
	if lang.Say("language.decimal") == "," {
		separator = " ; "
	}
	return text(r.Start), text(r.Step), strings.Join(items, separator)
}
