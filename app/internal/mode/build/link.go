package build

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
)

// Link returns the keys that bring this screen back.
func (s State) Link() link.Link {
	l := s.squareLink()
	if s.Step > 0 {
		// A step means nothing without its method, so the link names it even when it is the default.
		l = l.With(link.Method, s.MethodUsed().Name()).WithInt(link.Step, s.Step)
	}
	if s.HasLine && !s.OnMap() {
		l = l.With(link.Line, link.LineText(s.Line))
	}
	l = l.With(link.View, string(s.Colours))
	if s.HasAt {
		l = l.With(link.At, strconv.Itoa(s.At.Row+1)+","+strconv.Itoa(s.At.Col+1))
	}
	if s.Zoom > 0 {
		l = l.WithInt(link.Zoom, s.Zoom)
	} else if s.Mapped || s.OnMap() && s.HasAt {
		l = l.WithInt(link.Zoom, s.Order)
	}
	return l
}

// Open returns what a link asks for. A bad order leaves the last good square; any
// other bad value is left out. Either way, the Problem says so.
func (s State) Open(l link.Link) State {
	next := New().WithSpeed(s.Speed)
	if text := l.Get(link.Order); text != "" {
		if next = next.Typed(text).Committed(); next.Problem != nil {
			s = s.withOrder(s.Order)
			s.Playing, s.Problem = false, next.Problem
			return s
		}
	} else if method, known := magic.MethodNamed(l.Get(link.Method)); known {
		for order := defaultOrder; method.Fits(next.Order) != nil; order++ {
			next = next.withOrder(order)
		}
	}
	if name := l.Get(link.Method); name != "" {
		next = next.WithMethod(name)
	}
	problem := next.Problem
	for _, reader := range readers {
		text := l.Get(reader.key)
		if text == "" || reader.key == link.Step && next.MethodUsed().Name() != l.Get(link.Method) && l.Get(link.Method) != "" {
			continue
		}
		if read, ok := reader.read(next, text); ok {
			next = read
		} else if problem == nil {
			problem = next.fault(link.Fault{Key: reader.key, Value: text})
		}
	}
	next.Problem = problem
	return next
}

func (s State) fault(f link.Fault) phrase.Phrase {
	if f.Key == link.Step && s.StepCount() > 0 {
		return phrase.Of("build.step.missing", "text", f.String(), "count", s.StepCount())
	}
	return phrase.Of("link.fault", "text", f.String())
}

func accepted(s State, problem phrase.Phrase) (State, bool) { return s, problem == nil }

// readers take the keys that follow the order and the method, each after those that it depends on.
var readers = []struct {
	key  link.Key
	read func(s State, text string) (State, bool)
}{
	{link.Seed, func(s State, text string) (State, bool) {
		seed, err := strconv.ParseUint(text, 10, 64)
		return s.Reseeded(seed), err == nil
	}},
	{link.Increment, func(s State, text string) (State, bool) { return accepted(s.WithNumber(StepField, text)) }},
	{link.Start, func(s State, text string) (State, bool) { return accepted(s.WithNumber(StartField, text)) }},
	{link.Sum, func(s State, text string) (State, bool) { return accepted(s.WithNumber(SumField, text)) }},
	{link.Turn, func(s State, text string) (State, bool) {
		turn, ok := link.Int(text, 0, 7)
		s.Turn = magic.Symmetry(turn)
		return s, ok
	}},
	{link.Complement, func(s State, text string) (State, bool) {
		s.Complement = text == "1"
		return s, text == "0" || text == "1"
	}},
	{link.Date, func(s State, text string) (State, bool) { return accepted(s.WithDate(text)) }},
	{link.View, func(s State, text string) (State, bool) { return s.WithColours(Colours(text)), s.Offers(Colours(text)) }},
	{link.At, func(s State, text string) (State, bool) {
		row, col, _ := strings.Cut(text, ",")
		return accepted(s.GoneTo(row, col))
	}},
	{link.Zoom, func(s State, text string) (State, bool) {
		across, ok := link.Int(text, 1, magic.MaxOrder)
		s = s.WithMap(true)
		s.Zoom = across
		s.Zoom = s.Camera().Zoom()
		return s, ok && s.OnMap()
	}},
	{link.Step, func(s State, text string) (State, bool) {
		step, ok := link.Int(text, 0, s.StepCount())
		return s.AtStep(step), ok
	}},
	{link.Line, func(s State, text string) (State, bool) {
		line, ok := link.ParseLine(text, s.Order)
		return s.WithLine(&line), ok && !s.OnMap()
	}},
}
