package build

import (
	"magicsquare/app/internal/link"
)

// Link returns the keys that bring this screen back.
func (s State) Link() link.Link {
	l := link.Link{}.WithInt(link.Order, s.Order).With(link.Method, s.Method)
	if s.Step > 0 {
		// A step means nothing without its method, so the link names it even when it is the default.
		l = l.With(link.Method, s.MethodUsed().Name()).WithInt(link.Step, s.Step)
	}
	if s.HasLine {
		l = l.With(link.Line, link.LineText(s.Line))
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
	}
	if name := l.Get(link.Method); name != "" {
		if next = next.WithMethod(name); next.Problem != nil {
			return next
		}
	}
	for _, reader := range readers {
		if text := l.Get(reader.key); text != "" && !reader.read(&next, text) && next.Problem == nil {
			next.Problem = saying("link.fault", "text", link.Fault{Key: reader.key, Value: text}.String())
		}
	}
	return next
}

// readers take the keys that follow from the order and the method, in turn.
var readers = []struct {
	key  link.Key
	read func(s *State, text string) (ok bool)
}{
	{link.Step, func(s *State, text string) bool {
		step, ok := link.Int(text, 0, s.StepCount())
		if ok {
			*s = s.AtStep(step)
		} else if s.StepCount() > 0 {
			s.Problem = saying("build.step.missing", "text", link.Fault{Key: link.Step, Value: text}.String(), "count", s.StepCount())
		}
		return ok
	}},
	{link.Line, func(s *State, text string) bool {
		s.Line, s.HasLine = link.ParseLine(text, s.Order)
		return s.HasLine
	}},
}
