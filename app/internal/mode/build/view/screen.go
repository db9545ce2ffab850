// Package view is the screen of Build mode.
package view

import (
	"cmp"
	"strconv"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/byhand"
	"magicsquare/app/internal/activity/lesson"
	"magicsquare/app/internal/activity/watch"
	watchview "magicsquare/app/internal/activity/watch/view"
	"magicsquare/app/internal/handout/export"
	handoutview "magicsquare/app/internal/handout/view"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/build"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

type screen struct {
	ui.Host
	state     build.State
	view      *build.View
	player    watchview.Controls
	own       ownFields
	ownOpened bool
	going     goFields
}

var _ interface {
	ui.KeyScreen
	ui.PrintScreen
	ui.WorkScreen
} = (*screen)(nil)

// New returns the screen.
func New(h ui.Host) ui.Screen {
	b := &screen{Host: h, state: build.New()}
	b.player = watchview.Controls{Host: h, Player: func() watch.Player { return b.state.Player() }, Set: func(p watch.Player) { b.set(b.state.WithPlayer(p)) }}
	return b
}

func (b *screen) Open(l link.Link, _ string) []link.Fault {
	b.set(b.state.Open(l))
	b.own, b.going = ownFields{date: cmp.Or(b.state.Date, b.own.date)}, goFields{}
	return nil // its own message by the order field names them
}

// Address has a place for each square: Back undoes a change to it, but not each step of its lesson.
func (b *screen) Address() ui.Address { return ui.Address{Link: b.state.Link(), Place: b.view.Key()} }

func (b *screen) Resume() {}

func (b *screen) Leave() {
	if b.state.Playing {
		b.player.Take(b.state.Player().Toggled())
	}
}

func (b *screen) KeyPressed(e dom.Event) bool {
	return b.state.Lesson() != nil && b.player.KeyPressed(e)
}

func (b *screen) Work() (activity.Work, link.Link, bool) {
	if b.state.Lesson() == nil {
		return activity.Work{}, link.Link{}, false
	}
	return activity.Alone(watch.Kind, b.state.Player()), b.state.Launch(), true
}

func (b *screen) exportable() export.Square { return b.state.Export(b.Lang(), b.view) }

func (b *screen) PrintMarkup() string { return b.exportable().PrintMarkup() }

func (b *screen) set(next build.State) {
	last := b.state
	if b.state, b.view = next, next.View(b.view); !next.Playing {
		b.player.Stop()
	}
	if last.Step == 0 && next.Step > 0 {
		ui.ShowTopOfPanel()
	}
	if next.Order != last.Order { // what was refused was about another square
		b.own, b.going = ownFields{date: b.own.date}, goFields{}
	}
}

func (b *screen) renderSentence(sentence string) *dom.Node {
	position := ""
	if b.state.Step > 0 {
		position = watchview.Position(b.Lang(), b.state.Player())
	}
	return dom.E("div", "caption",
		dom.E("div", "caption-head", b.renderMethodName(), dom.E("span", "muted", position).Attr("id", "position")),
		watchview.Sentence(sentence, b.state.Position))
}

func (b *screen) renderPlayer() []*dom.Node {
	s := b.state
	switch {
	case s.Lesson() == nil:
		return []*dom.Node{dom.When(s.Date == "" && !s.OnMap(), dom.E("p", "muted small", b.Say("player.no-lesson", "limit", lesson.MaxOrder))), nil}
	case b.Locked():
		return []*dom.Node{b.player.Render(), b.player.RenderSkipped()}
	}
	return []*dom.Node{b.player.Render(), nil}
}

func (b *screen) pickLine(line *magic.Line) { b.set(b.state.WithLine(line)) }

func (b *screen) Render() *dom.Node {
	s := b.state
	scene := s.Scene(b.Lang(), b.view)
	var caption *dom.Node
	if scene.Addition != "" {
		caption = ui.LineCaption(b.Lang(), s.Line, s.Order, scene.Addition, b.pickLine)
	}
	var stage any = &ui.Board{Lang: b.Lang(), Picture: scene.Picture, OnLine: b.pickLine}
	if scene.Map != nil {
		stage = &ui.Map{Lang: b.Lang(), Map: *scene.Map, OnCamera: b.moveCamera}
	}
	notes := dom.E("div", "notes stack muted small").Attr("id", "notes", "aria-live", "polite")
	for _, note := range scene.Notes {
		notes.Add(dom.E("p", "", note))
	}
	return ui.Workspace(b.renderOrder(), stage,
		caption, b.renderSentence(scene.Sentence), b.renderPlayer(), notes, b.renderLegend(scene), b.renderLooking(scene),
		b.renderActions(), dom.When(!b.Locked(), b.renderOwn())).ClassIf(s.Lesson() == nil, "no-lesson")
}

func (b *screen) renderActions() *dom.Node {
	s := b.state
	return dom.E("div", "segments",
		dom.When(s.MethodUsed().Seeded(), ui.Button("shuffle", b.Say("build.reseed"), b.reseed).Attr("id", "reseed")),
		dom.When(b.Offers("practice") && s.Date == "" && byhand.Offered(s.MethodUsed(), s.Order), ui.Button("pencil", b.Say("build.try"), func() {
			b.GoTo("practice", byhand.New(s.MethodUsed(), s.Order).Link())
		}).Attr("id", "try-by-hand")),
		handoutview.ExportButton(b.Host, b.exportable),
		dom.When(b.Offers("check") && s.Order <= largestChecked, ui.Button("tick", b.Say("build.check"), func() {
			shown := b.exportable()
			b.GoTo("check", link.Link{}.With(link.Grid, link.GridText(shown.Table, shown.Style)))
		}).Attr("id", "send-to-check")))
}

const largestChecked = 500 // as far as Check goes

func (b *screen) renderOrder() *dom.Node {
	s := b.state
	message := ui.Problem("order-problem", s.Problem.In(b.Lang()))
	if b.Locked() {
		return message
	}
	field := ui.TextField("order", s.Draft, func(text string) { b.set(b.state.Typed(text)) }, func() { b.set(b.state.Committed(b.Lang())) }).
		Aria("invalid", s.Problem != nil && s.Draft != strconv.Itoa(s.Order)).ClassIf(len(s.Draft) > 4, "long")
	return dom.E("div", "order-controls", ui.Stepper(b.Lang(), field, func(by int) bool {
		_, ok := s.Neighbour(by)
		return ok
	}, func(by int) { b.set(b.state.Stepped(by)) }), message)
}
