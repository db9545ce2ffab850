package app

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/page/shell"
	"magicsquare/app/internal/store"
	"magicsquare/magic/words"
)

// address keeps the address bar and the screen saying the same thing.
type address struct {
	history browser.History
	written string // the link that the address stands for
	place   string
	// The link itself named the language, as opposed to the person choosing it since.
	languageFixed bool
}

func (p *page) currentLink() link.Link { return p.shell.Link(p.screen().link()) }

func (p *page) currentPlace() string { return p.shell.Mode + ":" + p.screen().place() }

func (p *page) languageSlot() *store.Slot { return store.NewSlot(browser.Storage{}, "language", 1) }

func (p *page) openFirstLink() {
	boot := browser.Window().Get("magicBoot")
	fragment := boot.Get("link").Get("hash").String()
	l := link.Parse(boot.Get("link").Get("search").String()).Merge(link.Parse(fragment))
	if preset := boot.Get("preset"); preset.Truthy() && l.Without(link.Lang, link.Embed).Empty() {
		l = link.Parse(preset.String()).Merge(l)
	}
	if l.Get(link.Embed) != "1" {
		p.languageSlot().Load(func(_ int, code string) bool {
			lang, ok := words.Match(code)
			if ok {
				p.shell.Lang = lang
			}
			return ok
		})
	}
	p.arrive(p.resumedLink(l), fragment)
}

// followAddress takes the address back from go-app, whose router adds to a host
// page's history, opens outside links itself and panics on a malformed fragment.
func (p *page) followAddress() {
	window := browser.Window()
	window.Set("onclick", nil)
	window.Set("onpopstate", nil)
	browser.Listen(window, "hashchange", func(browser.Value) {
		p.address.history.Forget()
		p.closeDialog()
		fragment := window.Get("location").Get("hash").String()
		p.arrive(link.Parse(window.Get("location").Get("search").String()).Merge(link.Parse(fragment)), fragment)
		p.Update()
	})
	browser.Listen(window, "beforeunload", func(browser.Value) { p.address.history.Flush() })
}

// arrive shows a link that is already in the address bar.
func (p *page) arrive(l link.Link, fragment string) {
	p.open(l)
	if link.Damaged(fragment) {
		p.warn("link.damaged", "text", words.Excerpt(fragment))
	}
	p.address.languageFixed = l.Get(link.Lang) != ""
	p.address.place, p.address.written = p.currentPlace(), "\x00"
	if fragment == "" && l.Empty() {
		p.address.written = p.currentLink().String() // a bare address stays bare until something changes
	}
}

// open shows what a link asks for, and says which of its values could not be used.
func (p *page) open(l link.Link) {
	next, faults := p.shell.Open(l, p.modeNames)
	p.enter(next)
	s, _ := p.screenFor(next.Mode)
	if faults = append(faults, s.open(shell.OfMode(l))...); len(faults) == 0 {
		return
	}
	if faults[0].Key == link.Version {
		p.warn("link.newer")
		return
	}
	p.warn("link.fault", "text", faults[0].String())
}

// goTo opens a mode on a link of its own keys, as when one mode hands a square to another.
func (p *page) goTo(mode string, ofMode link.Link) {
	next := p.shell
	next.Mode = mode
	p.closeDialog()
	p.open(next.Link(ofMode))
}

// switchTo shows a mode as it was left.
func (p *page) switchTo(mode string) {
	next := p.shell
	next.Mode = mode
	p.enter(next)
	if s, isNew := p.screenFor(mode); isNew {
		s.open(link.Link{})
	}
}

func (p *page) enter(next shell.State) {
	if s := p.screen(); s != nil && next.Mode != p.shell.Mode {
		s.leave()
	}
	p.shell, p.messages.notice = next, nil
}

func (p *page) chooseLanguage(lang words.Lang) {
	p.shell.Lang, p.shell.LangChosen = lang, true
	if !p.shell.Embed {
		p.languageSlot().Overwrite(string(lang))
	}
}

func (p *page) writeAddress() {
	text, place := p.currentLink().String(), p.currentPlace()
	if text != p.address.written {
		// A frame's entries would join its host's history.
		p.address.history.Write(text, place != p.address.place && !p.shell.Embed && !browser.Framed())
	}
	p.address.written, p.address.place = text, place
}
