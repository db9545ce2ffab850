package app

import (
	"strconv"

	"magicsquare/app/internal/activity/byhand"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// handPane is "Build it yourself".
type handPane struct {
	*practiceScreen
	keeper   *keeper
	opened   bool
	exercise byhand.Exercise
	constant string // what its field holds
}

func newHandPane(s *practiceScreen) *handPane {
	h := &handPane{practiceScreen: s}
	h.keeper = newKeeper(s.page, func() string { return h.exercise.Progress() }, func(progress string) (ok bool) {
		h.exercise, ok = h.exercise.Restored(progress)
		return ok
	})
	return h
}

func (h *handPane) open(l link.Link) []link.Fault {
	exercise, faults := byhand.Open(l)
	h.start(exercise, l.Get(link.Work))
	if len(faults) == 1 && faults[0].Key == link.Order {
		var orders []string
		for _, c := range h.orderChoices() {
			orders = append(orders, c.Value)
		}
		h.warn("byhand.link.order", "text", faults[0].String(), "orders", h.lang().List(orders))
		return nil
	}
	return faults
}

func (h *handPane) ensureOpen() {
	if !h.opened {
		h.start(byhand.First(byhand.Methods()[0]), "")
	}
}

func (h *handPane) start(exercise byhand.Exercise, linkedWork string) {
	h.exercise, h.constant, h.opened = exercise, "", true
	h.keeper.open(exercise.Link(), linkedWork)
}

func (h *handPane) choose(exercise byhand.Exercise) {
	h.chosen++
	h.start(exercise, "")
}

func (h *handPane) link() link.Link { return h.exercise.Link().With(link.Work, h.keeper.inAddress()) }

func (h *handPane) activity() activity {
	e := h.exercise
	return activity{
		name: "exercise", title: e.Title(h.lang()), link: e.Link(), launch: e.Link(),
		progress: e.Progress(), longestProgress: e.LongestProgress(), score: e.Score(), finished: e.Finished(),
	}
}

// set takes the next state, and moves the focus on when the control that had it goes.
func (h *handPane) set(next byhand.Exercise) {
	switch last := h.exercise; {
	case next.Finished() && !last.Finished():
		h.focus("#feedback")
	case next.AsksConstant() && !last.AsksConstant():
		h.constant = ""
		h.focus("#constant")
	case last.AsksConstant() && !next.AsksConstant():
		h.focus("#grid")
	}
	_, mood := next.Said(h.lang())
	h.exercise, h.mustShowFeedback = next, mood == byhand.Wrong
	h.keeper.save()
}

func (h *handPane) restart() { h.set(byhand.New(h.exercise.Method(), h.exercise.Order())) }

func (h *handPane) render() *dom.Node {
	e, lang := h.exercise, h.lang()
	said, mood := e.Said(lang)
	return ui.Workspace(h.renderSettings(),
		&ui.Board{Lang: lang, Picture: e.Picture(lang), OnPress: func(c magic.Cell) { h.set(h.exercise.Tapped(c)) }},
		dom.E("div", "caption",
			dom.E("div", "caption-head", dom.E("h2", "", lang.MethodName(e.Method())), dom.E("span", "muted", e.Phase(lang))),
			ui.ProgressBar(h.say("byhand.progress"), e.Share()),
			dom.E("p", "sentence", e.Prompt(lang)).Attr("id", "prompt", "aria-live", "polite").Aria("atomic", true)),
		dom.When(e.AsksConstant(), h.renderConstant()),
		renderFeedback(said, string(mood)),
		h.renderTools())
}

func (h *handPane) orderChoices() []ui.Choice {
	var choices []ui.Choice
	for _, order := range byhand.Orders(h.exercise.Method()) {
		choices = append(choices, ui.Choice{Value: strconv.Itoa(order), Label: h.say("practice.size", "n", order)})
	}
	return choices
}

func (h *handPane) renderSettings() *dom.Node {
	if h.shell.Locked {
		return h.renderTop("")
	}
	var methods []ui.Choice
	for _, method := range byhand.Methods() {
		methods = append(methods, ui.Choice{Value: method.Name(), Label: h.lang().MethodName(method)})
	}
	return h.renderTop("",
		ui.Menu("hand-method", h.exercise.Method().Name(), methods, func(name string) {
			method, _ := magic.MethodNamed(name)
			h.choose(byhand.First(method))
		}).Attr("aria-label", h.say("byhand.method")),
		ui.Menu("hand-order", strconv.Itoa(h.exercise.Order()), h.orderChoices(), func(text string) {
			order, _ := strconv.Atoi(text)
			h.choose(byhand.New(h.exercise.Method(), order))
		}).Attr("aria-label", h.say("build.order")))
}

func (h *handPane) renderConstant() *dom.Node {
	answer := func() { h.set(h.exercise.Answered(h.constant)) }
	// Leaving the field is not an answer, so textField's own commit will not do.
	field := ui.TextField("constant", h.constant, func(text string) { h.constant = text }, nil).
		Attr("inputmode", "numeric", "enterkeyhint", "go", "maxlength", "20", "placeholder", h.say("byhand.sum")).
		Attr("aria-label", h.say("phase.constant"), "aria-describedby", "prompt").
		On("keydown", func(e dom.Event) {
			if e.Get("key").String() == "Enter" {
				e.PreventDefault()
				answer()
			}
		})
	return dom.E("div", "practice-tools", field, ui.Button("tick", h.say("practice.check"), answer).Class("primary").Attr("id", "answer"))
}

func (h *handPane) renderTools() *dom.Node {
	e := h.exercise
	if e.Finished() {
		var larger *dom.Node
		for _, order := range byhand.Orders(e.Method()) {
			if order > e.Order() && larger == nil && !h.shell.Locked {
				larger = ui.Button("forward", h.say("byhand.larger", "n", order), func() {
					h.choose(byhand.New(e.Method(), order))
					h.focus("#constant")
				}).Class("primary").Attr("id", "another")
			}
		}
		return dom.E("div", "practice-tools", larger, ui.Button("rotate", h.say("practice.restart"), h.restart).Attr("id", "restart"))
	}
	// Dimmed, it still answers: a finger cannot hover to learn why.
	carryOn := ui.Button("", h.say("byhand.carry-on"), func() { h.set(h.exercise.CarriedOn()) }).Attr("id", "carry-on").Aria("disabled", !e.CanCarryOn())
	return dom.E("div", "practice-tools",
		ui.Button("hint", h.say("byhand.help."+e.NextHelp()), func() { h.set(h.exercise.Helped()) }).Attr("id", "hint"),
		dom.When(!e.AsksConstant(), carryOn),
		dom.When(!e.AsksConstant(), ui.IconButton("rotate", h.say("practice.restart"), h.confirmsRestart("byhand.restart.warning", h.restart)).Attr("id", "restart")))
}
