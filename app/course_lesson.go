package app

import (
	"strconv"

	"magicsquare/app/internal/link"
)

// activity is the lesson, which is finished at its last step: jumping to the finished square does not count.
func (b *buildScreen) activity() (activity, bool) {
	s := b.state
	steps, method := s.StepCount(), s.MethodUsed()
	lesson := link.Link{}.WithInt(link.Order, s.Order).With(link.Method, method.Name()).With(link.Seed, b.link().Get(link.Seed))
	a := activity{
		name: "lesson", title: b.say("course.lesson", "method", b.lang().MethodName(method), "n", s.Order),
		link: lesson, launch: lesson.WithInt(link.Step, 1),
		progress: strconv.Itoa(s.Step), longestProgress: len(strconv.Itoa(steps)), finished: s.Step == steps,
	}
	if a.finished {
		a.score = 100
	}
	return a, steps > 0
}
