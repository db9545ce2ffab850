package app

import (
	"slices"
	"strconv"

	"magicsquare/app/internal/activity/byhand"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/build"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

type buildScreen struct {
	*page
	state      build.State
	view       *build.View
	cancelTick func()
	own        ownFields
	ownOpened  bool
	ownToggled bool // and not yet scrolled into view
	going      goFields
}

func newBuildScreen(p *page) screen { return &buildScreen{page: p, state: build.New()} }

func (b *buildScreen) open(l link.Link) []link.Fault {
	b.set(b.state.Open(l))
	b.own, b.going = ownFields{date: b.state.Date}, goFields{}
	return nil // its own message by the order field names them
}

func (b *buildScreen) link() link.Link { return b.state.Link() }

// place is the square: Back undoes a change to it, but not each step of its lesson.
func (b *buildScreen) place() string { return b.view.Key() }

func (b *buildScreen) leave() {
	if b.state.Playing {
		b.set(b.state.Toggled())
	}
}

// set takes the next state, and keeps the player's timer in step with it.
func (b *buildScreen) set(next build.State) {
	last := b.state
	b.state, b.view = next, next.View(b.view)
	if last.Step == 0 && next.Step > 0 {
		ui.ShowTopOfPanel()
	}
	if next.Playing == last.Playing && next.Step == last.Step && next.Speed == last.Speed {
		return
	}
	if b.cancelTick != nil {
		b.cancelTick()
		b.cancelTick = nil
	}
	if next.Playing {
		b.cancelTick = b.after(next.Pause(), func() { b.set(b.state.Ticked()) })
	}
}

// does returns a handler that applies an update.
func (b *buildScreen) does(update func(build.State) build.State) func() {
	return func() { b.set(update(b.state)) }
}

func (b *buildScreen) pickLine(line *magic.Line) { b.set(b.state.WithLine(line)) }

func (b *buildScreen) render() *dom.Node {
	s := b.state
	scene := s.Scene(b.lang(), b.view)
	var caption *dom.Node
	if scene.Addition != "" {
		caption = ui.LineCaption(b.lang(), s.Line, s.Order, scene.Addition, b.pickLine)
	}
	var stage any = &ui.Board{Lang: b.lang(), Picture: scene.Picture, OnLine: b.pickLine}
	if scene.Map != nil {
		stage = &ui.Map{Lang: b.lang(), Map: *scene.Map, OnCamera: b.moveCamera}
	}
	notes := dom.E("div", "notes stack muted small").Attr("id", "notes", "aria-live", "polite")
	for _, note := range scene.Notes {
		notes.Add(dom.E("p", "", note))
	}
	return ui.Workspace(b.renderOrder(), stage,
		caption, b.renderSentence(scene.Sentence), b.renderPlayer(), notes, b.renderLegend(scene), b.renderLooking(scene),
		b.renderActions(), dom.When(!b.shell.Locked, b.renderOwn())).ClassIf(s.Lesson() == nil, "no-lesson")
}

func (b *buildScreen) exportable() exportable {
	return exportable{Table: b.view.Table, Style: b.view.Style, Command: b.state.Command()}
}

func (b *buildScreen) printMarkup() string { return b.squareMarkup(b.exportable()) }

func (b *buildScreen) renderActions() *dom.Node {
	s := b.state
	offered := func(mode string) bool { return !b.shell.Locked && slices.Contains(b.modeNames, mode) }
	return dom.E("div", "segments",
		dom.When(s.MethodUsed().Seeded(), ui.Button("shuffle", b.say("build.reseed"), b.reseed).Attr("id", "reseed")),
		dom.When(offered("practice") && s.Date == "" && byhand.Offered(s.MethodUsed(), s.Order), ui.Button("pencil", b.say("build.try"), func() {
			b.goTo("practice", byhand.New(s.MethodUsed(), s.Order).Link())
		}).Attr("id", "try-by-hand")),
		b.exportButton(b.exportable),
		dom.When(offered("check") && s.Order <= largestChecked, ui.Button("tick", b.say("build.check"), func() {
			b.goTo("check", link.Link{}.With(link.Grid, link.GridText(b.view.Table, b.view.Style)))
		}).Attr("id", "send-to-check")))
}

const largestChecked = 500

func (b *buildScreen) renderOrder() *dom.Node {
	s := b.state
	message := ui.Problem("order-problem", s.Problem.In(b.lang()))
	if b.shell.Locked {
		return message
	}
	stepper := func(iconName, key string, direction int) *dom.Node {
		_, ok := s.Neighbour(direction)
		return ui.UsableIf(ok, ui.IconButton(iconName, b.say(key), func() { b.set(b.state.Stepped(direction)) }).Attr("id", "order-"+iconName))
	}
	field := ui.TextField("order", s.Draft, func(text string) { b.set(b.state.Typed(text)) }, b.does(build.State.Committed)).
		Attr("inputmode", "numeric", "enterkeyhint", "go", "aria-describedby", "order-problem").
		Aria("invalid", s.Problem != nil && s.Draft != strconv.Itoa(s.Order)).ClassIf(len(s.Draft) > 4, "long").
		On("focus", func(e dom.Event) { e.Get("target").Call("select") })
	return dom.E("div", "order-controls",
		dom.E("div", "stepper", dom.E("label", "", b.say("build.order")).Attr("for", "order"),
			stepper("minus", "build.order.down", -1), field, stepper("plus", "build.order.up", 1)),
		message)
}
