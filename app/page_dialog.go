package app

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// A dialog is the one modal window. The browser traps the focus in it and gives it back.
type dialog struct {
	titleKey string
	body     func() *dom.Node
	closed   func() // optional
}

// openDialog shows body, which is called at each drawing, under the title of a catalogue key.
func (p *page) openDialog(titleKey string, body func() *dom.Node) {
	p.closeDialog()
	p.dialog = &dialog{titleKey: titleKey, body: body}
}

func (p *page) closeDialog() {
	if p.dialog != nil && p.dialog.closed != nil {
		p.dialog.closed()
	}
	p.dialog = nil
}

func (p *page) renderDialog() *dom.Node {
	window := dom.E("dialog", "dialog").Attr("id", "dialog")
	if p.dialog == nil {
		return window
	}
	return window.Attr("aria-labelledby", "dialog-title", "data-dialog", p.dialog.titleKey).
		On("close", func(e dom.Event) {
			if !e.Get("target").Get("open").Bool() { // it may have been opened again since
				p.closeDialog()
			}
		}).
		Add(dom.E("div", "dialog-head",
			dom.E("h2", "", p.say(p.dialog.titleKey)).Attr("id", "dialog-title"),
			ui.IconButton("close", p.say("page.close"), p.closeDialog).Class("quiet").Attr("id", "dialog-close")),
			dom.E("div", "dialog-body", p.dialog.body()),
			p.renderToastIn(true))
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
