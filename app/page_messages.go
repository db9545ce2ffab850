package app

import (
	"time"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/store"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// messages is what the page has to tell the person, outside any one control.
type messages struct {
	notice      *notice
	toast       string
	cancelToast func()
	focus       string
	toldTrouble map[store.Trouble]bool
}

// A notice stays above the screen until it is dismissed or the person goes elsewhere.
type notice struct {
	key     string
	facts   []any
	actions []noticeAction
}

type noticeAction struct {
	key string
	do  func()
}

// warn shows a notice. It keeps the key rather than the sentence, to follow a change of language.
func (p *page) warn(key string, facts ...any) { p.messages.notice = &notice{key: key, facts: facts} }

// toast confirms an action for a few seconds, and announces it.
func (p *page) toast(text string) {
	m := &p.messages
	if m.cancelToast != nil {
		m.cancelToast()
	}
	m.toast = text
	m.cancelToast = p.after(5*time.Second, func() { m.toast = "" })
	p.Update()
}

// reportStorage tells the person why work was not read or saved. When another tab
// changed it, or a later release wrote it, they choose: keepMine overwrites, takeTheirs loads again.
func (p *page) reportStorage(trouble store.Trouble, keepMine, takeTheirs func()) {
	m := &p.messages
	// A frame is often denied storage, and its address keeps the work.
	if trouble == store.None || trouble == store.Blocked && (p.shell.Embed || m.toldTrouble[trouble]) {
		return
	}
	if m.toldTrouble == nil {
		m.toldTrouble = map[store.Trouble]bool{}
	}
	m.toldTrouble[trouble] = true
	p.warn("storage." + string(trouble))
	switch trouble {
	case store.Changed:
		m.notice.actions = []noticeAction{{"storage.keep-mine", keepMine}, {"storage.take-theirs", takeTheirs}}
	case store.Newer:
		m.notice.actions = []noticeAction{{"storage.keep-mine", keepMine}}
	}
}

func (p *page) renderNotice() *dom.Node {
	region := dom.E("div", "notices").Attr("role", "alert", "id", "notice")
	n := p.messages.notice
	if n == nil {
		return region
	}
	dismiss := func() { p.messages.notice = nil }
	box := dom.E("div", "notice", dom.E("p", "", p.say(n.key, n.facts...)))
	for _, action := range n.actions {
		box.Add(ui.Button("", p.say(action.key), func() {
			dismiss()
			action.do()
		}))
	}
	return region.Add(box.Add(ui.IconButton("close", p.say("page.close"), dismiss).Class("quiet")))
}

func (p *page) renderToast() *dom.Node { return p.renderToastIn(false) }

// renderToastIn puts the text in the dialog when one is open, since the rest of the page is then inert.
func (p *page) renderToastIn(dialog bool) *dom.Node {
	region := dom.E("p", "toast").Attr("role", "status")
	if dialog == (p.dialog != nil) && p.messages.toast != "" {
		region.Attr("id", "toast").Add(p.messages.toast)
	}
	return region
}

// copy puts text, and html unless it is "", on the clipboard, and says how that went.
func (p *page) copy(text, html string) {
	browser.Copy(text, html, func(ok bool) {
		if ok {
			p.toast(p.say("page.copied"))
		} else {
			p.toast(p.say("page.copy-refused"))
		}
	})
}

// download saves a file made with browser.File or a browser.Blob.
func (p *page) download(file browser.Value) {
	browser.Download(file)
	if browser.Framed() { // a frame that forbids downloads gives no sign of it
		p.toast(p.say("page.download-framed"))
	} else {
		p.toast(p.say("page.downloaded", "name", file.Get("name").String()))
	}
}

// print prints the screen's printMarkup.
func (p *page) print() {
	p.closeDialog()
	// The print dialog blocks, and its beforeprint event needs Go to be free to answer.
	p.after(50*time.Millisecond, func() {
		if !browser.Print() {
			p.toast(p.say("page.print-refused"))
		}
	})
}
