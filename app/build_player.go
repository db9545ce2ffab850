package app

import (
	"strconv"

	"magicsquare/app/internal/activity/lesson"
	"magicsquare/app/internal/mode/build"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

func (b *buildScreen) renderSentence(sentence string) *dom.Node {
	s := b.state
	position := ""
	if s.Step > 0 {
		position = b.say("player.position", "step", s.Step, "total", s.StepCount())
	}
	// Faster than this, a screen reader would fall ever further behind; it reads the step where the lesson stops.
	hurried := s.Playing && build.Speeds[s.Speed].Cmp(magic.Int(1)) > 0
	return dom.E("div", "caption",
		dom.E("div", "caption-head", b.renderMethodName(), dom.E("span", "muted", position).Attr("id", "position")),
		dom.E("p", "sentence", sentence).Attr("id", "sentence", "aria-live", "polite").Aria("atomic", true).Aria("busy", hurried))
}

func (b *buildScreen) renderPlayer() *dom.Node {
	s, steps := b.state, b.state.Lesson()
	if steps == nil {
		return dom.When(s.Date == "" && !s.OnMap(), dom.E("p", "muted small", b.say("player.no-lesson", "limit", lesson.MaxOrder)))
	}
	total, inLesson := len(steps.Steps), s.Step > 0
	control := func(iconName string, usable bool, update func(build.State) build.State) *dom.Node {
		return ui.UsableIf(usable, ui.IconButton(iconName, b.say("player."+iconName), b.does(update)).Attr("id", "step-"+iconName))
	}
	playIcon, playKey := "play", "player.play"
	if s.Playing {
		playIcon, playKey = "pause", "player.pause"
	} else if !inLesson {
		playKey = "player.watch"
	}
	buttons := dom.E("div", "player-buttons",
		control("first", s.Step != 1, func(s build.State) build.State { return s.AtStep(1) }),
		control("back", s.Step != 1, build.State.Back),
		ui.Button(playIcon, b.say(playKey), b.does(build.State.Toggled)).Class("primary").Attr("id", "play"),
		control("forward", s.Step < total, build.State.Forward),
		control("last", inLesson, build.State.Finished))

	shown := s.Step
	if !inLesson {
		shown = total
	}
	scrubber := dom.E("input", "scrubber").Attr("id", "scrubber", "type", "range", "min", "1", "aria-label", b.say("player.scrubber"),
		"aria-valuetext", b.say("player.position", "step", shown, "total", total)).Int("max", total).
		OnValue("input", func(text string) {
			step, _ := strconv.Atoi(text)
			b.set(b.state.AtStep(step))
		})
	ui.SetValue("#scrubber", strconv.Itoa(shown))

	return dom.E("div", "player", buttons,
		dom.E("div", "player-track", scrubber, b.renderPhases(steps), b.renderSpeeds())).
		Attr("role", "group", "aria-label", b.say("player.name"))
}

func (b *buildScreen) renderPhases(steps *lesson.Lesson) *dom.Node {
	var phases []ui.Choice
	for _, phase := range steps.Phases {
		phases = append(phases, ui.Choice{Value: strconv.Itoa(phase.First), Label: b.lang().Phase(phase.Code)})
	}
	chosen := "finished"
	if b.state.Step > 0 {
		chosen = phases[steps.PhaseAt(b.state.Step)].Value
	}
	return ui.Menu("phase", chosen, append(phases, ui.Choice{Value: "finished", Label: b.say("player.last")}), func(first string) {
		if step, err := strconv.Atoi(first); err == nil {
			b.set(b.state.AtStep(step))
		} else {
			b.set(b.state.Finished())
		}
	}).Attr("aria-label", b.say("player.phase"))
}

func (b *buildScreen) renderSpeeds() *dom.Node {
	speeds := make([]ui.Choice, len(build.Speeds))
	for i, speed := range build.Speeds {
		speeds[i] = ui.Choice{Value: strconv.Itoa(i), Label: b.say("player.speed.times", "speed", speed)}
	}
	return ui.Menu("speed", strconv.Itoa(b.state.Speed), speeds, func(text string) {
		index, _ := strconv.Atoi(text)
		b.set(b.state.WithSpeed(index))
	}).Attr("aria-label", b.say("player.speed"))
}

// keyPressed drives the lesson from anywhere on the page. Page Up and Page Down are what a presenter's clicker sends.
func (b *buildScreen) keyPressed(e dom.Event) bool {
	if b.state.Lesson() == nil || e.Get("altKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() {
		return false
	}
	switch e.Get("key").String() {
	case "ArrowRight", "PageDown":
		b.set(b.state.Forward())
	case "ArrowLeft", "PageUp":
		b.set(b.state.Back())
	case "Home":
		b.set(b.state.AtStep(1))
	case "End":
		b.set(b.state.Finished())
	case " ":
		if target := e.Get("target"); target.Get("closest").Truthy() && target.Call("closest", "button, summary, a").Truthy() {
			return false // Space presses those
		}
		b.set(b.state.Toggled())
	default:
		return false
	}
	return true
}
