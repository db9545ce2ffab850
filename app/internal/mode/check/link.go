package check

import (
	"slices"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// A link holds a grid within both of these limits.
const maxLinkOrder, maxLinkLength = 30, 8000

// Link returns the keys that bring the work back, or none if it is too large for an address.
func (w Work) Link() link.Link {
	if w.Sheet.Order() > maxLinkOrder && w.Sheet.Count(Own)+w.Sheet.Count(Filled) > 0 {
		return link.Link{}
	}
	return fitting(w.WholeLink())
}

// WholeLink is Link at any size.
func (w Work) WholeLink() link.Link {
	sheet := w.Sheet
	l := link.Link{}.WithInt(link.Order, sheet.Order())
	if sheet.Count(Own)+sheet.Count(Filled) > 0 {
		key := link.Grid
		if sheet.HasFormulas() {
			key = link.Cells
		}
		l = link.Link{}.With(key, sheet.cellsText(Own, sheet.Style()))
	}
	if sheet.Count(Filled) > 0 {
		l = l.With(link.Filled, sheet.cellsText(Filled, sheet.Style()))
	}
	rule, _ := w.Rule.Parse()
	return withRule(l.With(link.Let, valuesText(sheet.values, sheet.Style())), rule, sheet.Style())
}

func fitting(l link.Link) link.Link {
	if len(l.String()) > maxLinkLength {
		return link.Link{}
	}
	return l
}

func withRule(l link.Link, rule solve.Rule, style magic.Style) link.Link {
	l = l.With(link.Numbers, rule.Numbers.String())
	if rule.Sum != nil {
		l = l.With(link.Sum, rule.Sum.Text(style))
	}
	if rule.Product {
		l = l.With(link.Kind, string(puzzle.Products))
	}
	return l
}

// Link adds what is pointed out on the grid to the work's link.
func (s State) Link() link.Link {
	l := s.Work.Link().With(link.Show, string(s.Property)).With(link.Method, s.Method)
	if s.Line != nil {
		l = l.With(link.Line, link.LineText(*s.Line))
	}
	return l
}

// Open shows what a link asks for, and returns the values that it could not use.
// Without a grid or an order, the present work stays.
func (s State) Open(l link.Link) (State, []link.Fault) {
	var order int
	var own, filled *magic.Grid
	var style magic.Style
	var rule Rule
	var ownFormulas, filledFormulas formulas
	var values algebra.Values
	readGrid := func(text string) (why phrase.Phrase) {
		if ownFormulas = nil; looksTooHeavy(text) {
			return heavyRefusal
		}
		if own, style, why = link.ParseGrid(text, MaxOrder); why == nil && tooHeavy(own) {
			own, why = nil, heavyRefusal
		}
		return why
	}
	faults := l.Read(
		link.Whole(link.Order, &order, 1, MaxOrder),
		link.Field{Key: link.Grid, Read: readGrid},
		link.Field{Key: link.Cells, Read: func(text string) (why phrase.Phrase) {
			text, found := cutFormulas(text)
			if why = readGrid(text); why == nil {
				ownFormulas = found
			}
			return why
		}},
		link.Field{Key: link.Let, Read: func(text string) (why phrase.Phrase) {
			var ok bool
			if values, ok = parseValues(strings.ReplaceAll(text, " ", "+")); !ok || len(text) > maxLinkLength {
				values, why = nil, phrase.Of("check.values.link")
			}
			return why
		}},
		link.Field{Key: link.Filled, Read: func(text string) phrase.Phrase {
			text, found := cutFormulas(text)
			grid, filledStyle, why := link.ParseGrid(text, MaxOrder)
			if why == nil && grid.Order() != order && (own == nil || grid.Order() != own.Order()) {
				return phrase.Of("link.why.unfit")
			} else if why == nil {
				filled, style, filledFormulas = grid, max(style, filledStyle), found
			}
			return why
		}},
		link.Field{Key: link.Numbers, Read: func(text string) phrase.Phrase {
			if _, err := solve.ParseNumbers(text); err != nil {
				return func(lang words.Lang) string { return lang.RuleError(err) }
			}
			rule = ruleOfNumbers(text)
			return nil
		}},
		link.Field{Key: link.Sum, Read: func(text string) phrase.Phrase {
			_, why := Rule{Sum: text}.Parse()
			if why == nil {
				rule.Sum = text
			}
			return why
		}},
		link.Switch(link.Kind, &rule.Product, string(puzzle.Products), string(puzzle.Normal)),
	)
	if own == nil && order > 0 {
		own = magic.NewGrid(order)
	}
	if filled != nil && filled.Order() != own.Order() {
		filled, filledFormulas = nil, nil
	}
	if own != nil {
		sheet := newSheet(own, filled, style)
		sheet.write(ownFormulas, Own)
		sheet.write(filledFormulas, Filled)
		s = s.receiving(Work{sheet.valued(values), rule})
	} else if rule != (Rule{}) {
		s = s.WithRule(rule)
	}
	s, more := s.pointingAs(l)
	return s, append(faults, more...)
}

// pointingAs picks out on the grid what a link does.
func (s State) pointingAs(l link.Link) (State, []link.Fault) {
	s = s.pointingAtNothing()
	var methods []string
	for _, m := range s.Methods() {
		methods = append(methods, m.Name())
	}
	if method := l.Get(link.Method); slices.Contains(methods, method) {
		s.Method = method
	}
	faults := l.Read(link.LineOf(&s.Line, s.Sheet.Order), link.OneOf(link.Show, &s.Property, magic.Properties()...))
	return s, faults
}

// receiving shows a link's work. The present work stays if the link is its own, since it may hold more, such as a mistyped cell.
func (s State) receiving(w Work) State {
	last := s.Work
	if last.Sheet.sameCells(w.Sheet) && (Work{last.Sheet, w.Rule}).Link().String() == last.Link().String() {
		return s
	}
	first := last.Sheet.Empty() && !s.CanUndo()
	if s = s.WithWork(w); first {
		s.past = nil
	}
	if !w.Link().Empty() {
		w.Sheet.origin.public = w.Sheet
	}
	return s
}
