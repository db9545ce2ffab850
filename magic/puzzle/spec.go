package puzzle

import (
	"cmp"
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/solve"
)

// The orders of puzzles.
const (
	MinOrder        = 3
	MaxOrder        = 8
	maxProductOrder = 4 // for Products and Powers
)

// A Spec says what puzzle to make. Choices says which of its fields apply.
type Spec struct {
	Order int
	// Kind "" means Normal if the numbers are listed. If not, it means a kind of
	// small whole numbers that vary from one puzzle to the next.
	Kind    Kind
	Level   Level
	HideSum bool
	// Numbers, if set, replaces the set that Kind would pick: exactly Order²
	// different numbers. Kind then only says whether to write fractions.
	Numbers solve.Numbers
	// Start and Step are another way to give Numbers. If just one is set, the other is 1.
	Start, Step *magic.Number

	Task Task // "" means Fill
	// Blanks is how many cells to leave blank. 0 leaves that to the level.
	Blanks int
	// Unlisted keeps the numbers from the learner, as every task but Fill does
	// anyway. The solution is then the only one among all numbers.
	Unlisted bool
}

// Choices say what can be set in a spec, given its other fields.
type Choices struct {
	Kinds      []Kind
	OwnNumbers bool // Numbers, or Start and Step
	// HideSum and Unlisted are false where that field makes no difference.
	HideSum, Unlisted bool
	// Blanks may be 0, or from FewestBlanks to MostBlanks. Both are 0 if it cannot be chosen.
	FewestBlanks, MostBlanks int
}

// Choices returns what a form should offer beside the task, the order and the level.
func (s Spec) Choices() Choices {
	s = s.settled()
	c := Choices{OwnNumbers: !s.Kind.Multiplied(), HideSum: !s.offer().hidesSum, Unlisted: s.Task == Fill && s.Kind != Products}
	for _, row := range kindRows {
		if s.Order <= row.maxOrder && (s.Task == Fill || !row.kind.Multiplied()) {
			c.Kinds = append(c.Kinds, row.kind)
		}
	}
	if s.offer().takesBlanks && s.Order >= MinOrder && s.Order <= MaxOrder && s.Level <= Hard {
		c.FewestBlanks, c.MostBlanks = s.blanksRange()
	}
	return c
}

// Fitted returns s without what its task, order and level do not allow, and with the
// nearest number of blanks that they do. It is for a form in which one of them has just changed.
func (s Spec) Fitted() Spec {
	if !slices.Contains(s.Choices().Kinds, s.Kind) {
		s.Kind = ""
	}
	s.Unlisted = s.Unlisted && s.Kind != Products
	c := s.Choices()
	if !c.OwnNumbers {
		s.Numbers, s.Start, s.Step = solve.Numbers{}, nil, nil
	}
	if s.Blanks != 0 {
		s.Blanks = min(max(s.Blanks, c.FewestBlanks), c.MostBlanks)
	}
	return s
}

// settled spells out the defaults, so that specs that mean the same give the same puzzle.
func (s Spec) settled() Spec {
	s.Task = cmp.Or(s.Task, Fill)
	s.Unlisted = s.Unlisted || s.Task != Fill
	s.HideSum = s.HideSum || s.offer().hidesSum
	switch {
	case s.Kind != "":
	case !s.Unlisted || s.hasOwnNumbers():
		s.Kind = Normal
	case s.offer().kind != "":
		s.Kind = s.offer().kind
	case s.Order <= Twenty.row().maxOrder:
		s.Kind = Twenty
	default:
		s.Kind = Range
	}
	return s
}

func (s Spec) offer() offer { return s.Task.row().offer(s) }

// ranksByComparing marks the squares in which last blanks do everything, once the sum is known.
func (s Spec) ranksByComparing() bool { return s.Unlisted && s.Order > 3 }

func (s Spec) hasOwnNumbers() bool {
	return s.Numbers.Kind() != solve.KindUnset || s.Start != nil || s.Step != nil
}

func (s Spec) ownNumbers() solve.Numbers {
	if s.Start == nil && s.Step == nil {
		return s.Numbers
	}
	one := new(magic.Int(1))
	return run(*cmp.Or(s.Start, one), *cmp.Or(s.Step, one), s.Order*s.Order)
}

// Check returns an *Error if no puzzle can be made for s.
func (s Spec) Check() error {
	s = s.settled()
	c := s.Choices()
	switch {
	case !slices.Contains(Tasks(), s.Task):
		return &Error{Code: UnknownTask, Text: string(s.Task)}
	case !slices.Contains(Kinds(), s.Kind):
		return &Error{Code: UnknownKind, Text: string(s.Kind)}
	case s.Level > Hard:
		return &Error{Code: UnknownLevel, Text: s.Level.String()}
	case s.Order < MinOrder || s.Order > MaxOrder:
		return &Error{Code: OrderOutOfRange, Got: s.Order, Limit: MaxOrder}
	case s.Kind.Multiplied() && s.Task != Fill:
		return &Error{Code: ProductTask, Text: string(s.Task)}
	case s.Kind.Multiplied() && s.Order > maxProductOrder:
		return &Error{Code: ProductOrder, Got: s.Order, Limit: maxProductOrder}
	case s.Order > s.Kind.row().maxOrder:
		return &Error{Code: KindOrder, Text: string(s.Kind), Got: s.Order, Limit: s.Kind.row().maxOrder}
	case s.Kind == Products && s.Unlisted:
		return &Error{Code: ProductUnlisted}
	case s.Blanks != 0 && c.MostBlanks == 0:
		return &Error{Code: BlanksTask, Text: string(s.Task)}
	case s.Blanks != 0 && (s.Blanks < c.FewestBlanks || s.Blanks > c.MostBlanks):
		return &Error{Code: BlanksOutOfRange, Got: s.Blanks, Least: c.FewestBlanks, Limit: c.MostBlanks}
	case !s.hasOwnNumbers():
		return nil
	case !c.OwnNumbers:
		return &Error{Code: ProductNumbers}
	case s.Numbers.Kind() != solve.KindUnset && (s.Start != nil || s.Step != nil):
		return &Error{Code: NumbersTwice}
	}
	return checkNumbers(s.ownNumbers(), s.Order)
}
