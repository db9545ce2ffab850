package page

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

func (p *page) OpenDialog(d ui.Dialog) {
	p.CloseDialog()
	p.dialog = &d
}

func (p *page) CloseDialog() {
	if p.dialog != nil && p.dialog.Closed != nil {
		p.dialog.Closed()
	}
	p.dialog = nil
}

func (p *page) renderDialog() *dom.Node {
	window := dom.E("dialog", "dialog").Attr("id", "dialog")
	if p.dialog == nil {
		return window
	}
	return window.Attr("aria-labelledby", "dialog-title", "data-dialog", p.dialog.TitleKey).
		On("close", func(e dom.Event) {
			if !e.Get("target").Get("open").Bool() { // it may have been opened again since
				p.CloseDialog()
			}
		}).
		Add(dom.E("div", "dialog-head",
			dom.E("h2", "", p.Say(p.dialog.TitleKey)).Attr("id", "dialog-title"),
			ui.IconButton("close", p.Say("page.close"), p.CloseDialog).Class("quiet").Attr("id", "dialog-close")),
			dom.E("div", "dialog-body", p.dialog.Body()),
			p.renderToast(true))
}

func (p *page) placeDialog() {
	window := browser.Find("#dialog")
	switch isOpen := window.Get("open").Truthy(); {
	case p.dialog != nil && !isOpen:
		window.Call("showModal")
	case p.dialog == nil && isOpen:
		window.Call("close")
	}
}
