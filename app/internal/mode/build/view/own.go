package view

import (
	"magicsquare/app/internal/mode/build"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// ownFields holds what is being typed in "Make it your own", until it is taken.
type ownFields struct {
	drafts      map[build.Field]string
	problem     phrase.Phrase
	badField    build.Field
	date        string
	dateProblem phrase.Phrase
}

func (b *screen) renderOwn() *dom.Node {
	s := b.state
	isBirthday := s.Date != ""
	toggled := func(e dom.Event) {
		if b.ownOpened = true; e.Get("target").Get("open").Bool() {
			ui.Reveal("#own")
		}
	}
	if !b.ownOpened { // start-up and lessons need not pay for controls that nobody sees
		return ui.Fold("own", b.Say("build.own")).On("toggle", toggled)
	}
	return ui.Fold("own", b.Say("build.own"),
		b.renderColours(), b.renderTurns(), dom.When(!isBirthday, b.renderNumbers()),
		b.renderDate(),
		ui.UsableIf(s.Altered() || isBirthday, ui.Button("undo", b.Say("build.restore"), func() {
			b.own = ownFields{}
			b.set(b.state.Restored())
		}).Attr("id", "restore"))).On("toggle", toggled)
}

func (b *screen) renderColours() *dom.Node {
	var views []ui.Choice
	for _, colours := range []build.Colours{build.NoColours, build.Path, build.ByValue, build.ByParity} {
		if b.state.Offers(colours) && (colours != build.ByValue || !b.state.OnMap()) {
			key := "build.view." + string(colours)
			if colours == build.NoColours {
				key = map[bool]string{false: "build.view.plain", true: "build.view.value"}[b.state.OnMap()]
			}
			views = append(views, ui.Choice{Value: string(colours), Label: b.Say(key)})
		}
	}
	chosen := b.state.Colours
	if chosen == build.ByValue && b.state.OnMap() {
		chosen = build.NoColours
	}
	return ui.Titled(b.Say("build.view"), ui.Segments(b.Say("build.view"), string(chosen), views, func(colours string) {
		b.set(b.state.WithColours(build.Colours(colours)))
	}).Attr("id", "views"))
}

func (b *screen) renderTurns() *dom.Node {
	action := func(iconName, name string, update func(build.State) build.State) *dom.Node {
		return ui.Button(iconName, b.Say("build."+name), func() {
			b.set(update(b.state))
			b.Toast(b.Say("build." + name + ".done"))
		}).Attr("id", name)
	}
	return ui.Titled(b.Say("build.turns"), dom.E("div", "segments",
		action("rotate", "rotate", build.State.Rotated), action("reflect", "reflect", build.State.Reflected),
		dom.When(b.state.Date == "", action("", "complement", build.State.Complemented).Aria("pressed", b.state.Complement)),
		dom.When(b.state.Date == "", action("", "frenicle", build.State.Standardised))))
}

func (b *screen) renderNumbers() *dom.Node {
	field := func(name build.Field, value magic.Number) *dom.Node {
		text, typing := b.own.drafts[name]
		if !typing {
			text = b.Lang().Number(value, b.view.Style)
		}
		input := ui.TextField("number-"+string(name), text, func(text string) { b.own.drafts = map[build.Field]string{name: text} }, func() {
			if draft, ok := b.own.drafts[name]; ok {
				next, problem := b.state.WithNumber(name, draft, b.Lang())
				if b.own.problem, b.own.badField = problem, name; problem == nil {
					b.own.drafts = nil
					b.set(next)
				}
			}
		})
		return ui.Labelled(b.Say("build.numbers."+string(name)),
			input.Attr("aria-describedby", "numbers-problem").Aria("invalid", typing && b.own.problem != nil && b.own.badField == name))
	}
	numbers := b.state.Numbers
	return dom.E("div", "stack",
		dom.E("div", "row fields numbers", field(build.StartField, numbers.Start), field(build.StepField, numbers.Step), field(build.SumField, b.view.Sum)),
		ui.Problem("numbers-problem", b.own.problem.In(b.Lang())))
}

func (b *screen) renderDate() *dom.Node {
	show := func() {
		next, problem := b.state.WithDate(b.own.date)
		b.own.dateProblem = problem
		b.set(next)
	}
	// No Value: setting a date field while it is half typed would empty it.
	input := dom.E("input", "").Attr("id", "date", "type", "date", "max", "9999-12-31", "aria-describedby", "date-problem").
		OnValue("input", func(text string) { b.own.date = text }).On("keydown", ui.OnEnter(show))
	if b.own.date != "" {
		ui.SetValue("#date", b.own.date)
	}
	return dom.E("div", "stack",
		dom.E("div", "row fields", ui.Labelled(b.Say("build.date"), input), ui.Button("", b.Say("build.date.show"), show).Attr("id", "date-show")),
		ui.Problem("date-problem", b.own.dateProblem.In(b.Lang())))
}
