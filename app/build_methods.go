package app

import (
	"math/rand/v2"

	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// renderMethodName is the caption's heading, and the way to the other methods.
func (b *buildScreen) renderMethodName() *dom.Node {
	name := b.lang().MethodName(b.state.MethodUsed())
	if b.state.Date != "" {
		name = b.say("build.date")
	}
	if b.shell.Locked {
		return dom.E("h2", "", name)
	}
	open := ui.Button("", name, func() { b.openDialog("build.methods", b.renderMethods) }).Class("quiet").Add(ui.Icon("down")).
		Attr("id", "method", "aria-haspopup", "dialog", "title", b.say("build.methods"))
	return dom.E("h2", "", open)
}

func (b *buildScreen) renderMethods() *dom.Node {
	s, lang := b.state, b.lang()
	fitting, others := dom.E("div", "stack"), dom.E("dl", "unfit")
	for _, method := range magic.Methods() {
		if err := method.Fits(s.Order); err != nil {
			others.Add(dom.E("dt", "", lang.MethodName(method)), dom.E("dd", "muted", lang.OrderError(err)))
			continue
		}
		fitting.Add(dom.E("button", "button method", dom.E("strong", "", lang.MethodName(method)), dom.E("span", "small", lang.MethodSummary(method))).
			Attr("type", "button", "id", "method-"+method.Name()).Aria("pressed", s.Date == "" && method == s.MethodUsed()).
			OnClick(func() {
				b.set(b.state.WithMethod(method.Name()))
				b.closeDialog()
			}))
	}
	return dom.E("div", "stack", fitting, ui.Fold("unfit-methods", b.say("build.methods.unfit", "n", s.Order), others))
}

// reseed keeps seeds short, since people read them in links.
func (b *buildScreen) reseed() { b.set(b.state.Reseeded(rand.Uint64N(1_000_000))) }
