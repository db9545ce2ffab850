package check

import (
	"slices"

	"magicsquare/app/internal/link"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

// A link holds a grid within both of these limits.
const maxLinkOrder, maxLinkLength = 30, 8000

// Link returns the keys that bring the work back, or none if it is too large for an address.
func (w Work) Link() link.Link {
	var l link.Link
	sheet := w.Sheet
	switch {
	case sheet.Count(Own)+sheet.Count(Filled) == 0:
		l = l.WithInt(link.Order, sheet.Order())
	case sheet.Order() > maxLinkOrder:
		return l
	default:
		l = l.With(link.Grid, link.GridText(sheet.Only(Own), sheet.Style()))
		if sheet.Count(Filled) > 0 {
			l = l.With(link.Filled, link.GridText(sheet.Only(Filled), sheet.Style()))
		}
	}
	rule, _ := w.Rule.Parse()
	return fitting(withRule(l, rule, sheet.Style()))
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
	l := s.Work.Link().With(link.Show, string(s.Property))
	if s.Line != nil {
		l = l.With(link.Line, link.LineText(*s.Line))
	}
	return l
}

// Open shows what a link asks for, and returns the values that it could not use.
// Without a grid or an order, the present work stays.
func (s State) Open(l link.Link) (State, []link.Fault) {
	var faults []link.Fault
	given := func(key link.Key, read func(text string) bool) {
		if text := l.Get(key); text != "" && !read(text) {
			faults = append(faults, link.Fault{Key: key, Value: text})
		}
	}
	var own, filled *magic.Grid
	var style magic.Style
	given(link.Order, func(text string) bool {
		order, ok := link.Int(text, 1, MaxOrder)
		if ok {
			own = magic.NewGrid(order)
		}
		return ok
	})
	given(link.Grid, func(text string) (ok bool) {
		own, style, ok = link.ParseGrid(text, MaxOrder)
		return ok
	})
	given(link.Filled, func(text string) bool {
		grid, filledStyle, ok := link.ParseGrid(text, MaxOrder)
		if ok = ok && own != nil && grid.Order() == own.Order(); ok {
			filled, style = grid, max(style, filledStyle)
		}
		return ok
	})

	var rule Rule
	given(link.Numbers, func(text string) bool {
		_, err := solve.ParseNumbers(text)
		if err == nil {
			rule = ruleOfNumbers(text)
		}
		return err == nil
	})
	given(link.Sum, func(text string) bool {
		_, problem := Rule{Sum: text}.Parse()
		if problem == nil {
			rule.Sum = text
		}
		return problem == nil
	})
	given(link.Kind, func(text string) bool {
		rule.Product = text == string(puzzle.Products)
		return rule.Product
	})
	if own != nil {
		s = s.receiving(Work{newSheet(own, filled, style), rule})
	} else if rule != (Rule{}) {
		s = s.WithRule(rule)
	}

	s.Line, s.Property, s.Example = nil, "", 0
	given(link.Line, func(text string) bool {
		line, ok := link.ParseLine(text, s.Sheet.Order())
		if ok {
			s.Line = &line
		}
		return ok
	})
	given(link.Show, func(text string) bool {
		if slices.Contains(magic.Properties(), magic.Property(text)) {
			s.Property = magic.Property(text)
		}
		return s.Property != ""
	})
	return s, faults
}

// receiving shows a link's work. The present work stays if the link is its own, since
// it may hold more, such as a mistyped cell. Otherwise it is set aside and offered back.
func (s State) receiving(w Work) State {
	last := s.Work
	if last.Sheet.sameNumbers(w.Sheet) {
		if (Work{last.Sheet, w.Rule}).Link().String() != last.Link().String() {
			return s.WithRule(w.Rule)
		}
		return s
	}
	first, offered := last.Sheet.Empty() && !s.CanUndo(), s.OfferEarlier
	s = s.Replaced(w.Sheet)
	if s.Rule = w.Rule; first {
		s.past = nil
	}
	if last.Sheet == s.linked {
		s.OfferEarlier = offered
	} else if !last.Sheet.Empty() {
		s.Earlier, s.OfferEarlier = &last, true
	}
	if s.linked = nil; !w.Link().Empty() {
		s.linked = w.Sheet
	}
	return s
}

// AsLinked reports whether the grid is still the one that a link gave, and that the address holds.
// Such a grid need not take the place of the saved work.
func (s State) AsLinked() bool { return s.Sheet == s.linked }

// WithEarlier brings back the work that a link took the place of.
func (s State) WithEarlier() State {
	earlier := *s.Earlier
	s = s.Replaced(earlier.Sheet)
	s.Rule = earlier.Rule
	return s
}

// Staying turns down the offer of the earlier work, which is still kept.
func (s State) Staying() State {
	s.OfferEarlier = false
	return s
}
