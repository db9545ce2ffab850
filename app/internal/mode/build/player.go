package build

import (
	"time"

	"magicsquare/magic"
)

// Speeds are the multiples of the normal pace on offer.
var Speeds = []magic.Number{magic.Fraction(1, 2), magic.Int(1), magic.Int(2), magic.Int(5), magic.Int(20)}

const normalSpeed = 1

// StepCount returns the length of the lesson, or 0 if there is none.
func (s State) StepCount() int {
	if l := s.Lesson(); l != nil {
		return len(l.Steps)
	}
	return 0
}

// AtStep pauses on the nearest step that exists.
func (s State) AtStep(step int) State {
	s.HasLine = s.HasLine && s.Step > 0 // a line picked on the finished square would only clutter the empty one
	s.Step, s.Playing = min(max(step, 1), s.StepCount()), false
	return s
}

// Forward shows the next step; from the finished square, the first.
func (s State) Forward() State { return s.AtStep(s.Step + 1) }

// Back shows the step before; from the finished square, the last.
func (s State) Back() State {
	if s.Step == 0 {
		return s.AtStep(s.StepCount())
	}
	return s.AtStep(s.Step - 1)
}

// Finished leaves the lesson for the finished square.
func (s State) Finished() State { return s.finished() }

// Toggled plays or pauses. At the end, playing starts again from the beginning.
func (s State) Toggled() State {
	playing := !s.Playing && s.StepCount() > 1
	if playing && (s.Step == 0 || s.Step == s.StepCount()) {
		s = s.AtStep(1)
	}
	s.Playing = playing
	return s
}

// Ticked moves a playing lesson on, and stops it on its last step.
func (s State) Ticked() State {
	if s.Playing {
		s = s.Forward()
		s.Playing = s.Step < s.StepCount()
	}
	return s
}

// WithSpeed takes an index into Speeds.
func (s State) WithSpeed(index int) State {
	s.Speed = min(max(index, 0), len(Speeds)-1)
	return s
}

// Pause returns how long the step on show stays while playing: longer for a
// rule met for the first time, whose sentence has to be read.
func (s State) Pause() time.Duration {
	steps, pause := s.Lesson().Steps, 3200*time.Millisecond
	for _, earlier := range steps[:s.Step-1] {
		if earlier.Rule == steps[s.Step-1].Rule {
			pause = 1200 * time.Millisecond
		}
	}
	num, den, _ := Speeds[s.Speed].Parts()
	return pause * time.Duration(den) / time.Duration(num)
}
