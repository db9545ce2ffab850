package view

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// renderMethodName is the caption's heading, and the way to the other methods.
func (b *screen) renderMethodName() *dom.Node {
	name := b.Lang().MethodName(b.state.MethodUsed())
	if b.state.Date != "" {
		name = b.Say("build.date")
	}
	if b.Locked() {
		return dom.E("h2", "", name)
	}
	open := ui.Button("", name, func() { b.OpenDialog(ui.Dialog{TitleKey: "build.methods", Body: b.renderMethods}) }).Class("quiet").Add(ui.Icon("down")).
		Attr("id", "method", "aria-haspopup", "dialog", "title", b.Say("build.methods"))
	return dom.E("h2", "", open)
}

func (b *screen) renderMethods() *dom.Node {
	s, lang := b.state, b.Lang()
	fitting, others := dom.E("div", "stack"), dom.E("div", "stack").Attr("id", "unfit-methods")
	for _, method := range magic.Methods() {
		list, name := fitting, dom.E("strong", "", lang.MethodName(method))
		if order := s.NearestOrder(method); order != s.Order {
			list = others
			name.Add(" · ", b.Say("practice.size", "n", order))
		}
		list.Add(dom.E("button", "button method", name, dom.E("span", "small", lang.MethodSummary(method))).
			Attr("type", "button", "id", "method-"+method.Name()).Aria("pressed", s.Date == "" && method == s.MethodUsed()).
			OnClick(func() {
				b.set(b.state.SwitchedTo(method))
				b.CloseDialog()
			}))
	}
	return dom.E("div", "stack", fitting, dom.E("h3", "", b.Say("build.methods.unfit")), others)
}

// reseed keeps seeds short, since people read them in links.
func (b *screen) reseed() { b.set(b.state.Reseeded(browser.Random(1_000_000))) }
