package app

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/handout/share"
	"magicsquare/app/internal/page/shell"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

// page is the root component. It is drawn again after every event that a dom.Node
// handles; after anything else, such as a timer or a worker's report, call Update.
type page struct {
	goapp.Compo
	shell     shell.State
	screens   map[string]screen
	modeNames []string

	address  address
	dialog   *dialog
	messages messages
	frame    embedFrame
	course   course
	sharing  *share.Choices // nil until the Share dialog has been opened
}

func (p *page) start(lang words.Lang) {
	p.shell.Lang = lang
	p.screens = map[string]screen{}
	for _, mode := range modes {
		if mode.create != nil {
			p.modeNames = append(p.modeNames, mode.name)
		}
	}
}

// OnInit runs before the first drawing, so that the default square never stands in for the linked one.
func (p *page) OnInit() {
	lang, _ := words.Match(browser.Languages()...)
	p.start(lang)
	p.openFirstLink()
}

func (p *page) OnMount(goapp.Context) {
	p.followAddress()
	browser.Listen(browser.Document(), "keydown", p.keyPressed)
	browser.Listen(browser.Window(), "beforeprint", p.fillPrintSheet)
	browser.AfterRender(func() { browser.Window().Get("magicBoot").Call("ready") })
}

// screenFor returns a mode's screen, and whether this call made it.
func (p *page) screenFor(name string) (s screen, isNew bool) {
	if p.screens[name] == nil {
		for _, mode := range modes {
			if mode.name == name {
				p.screens[name], isNew = mode.create(p), true
			}
		}
	}
	return p.screens[name], isNew
}

func (p *page) screen() screen { return p.screens[p.shell.Mode] }

func (p *page) lang() words.Lang { return p.shell.Lang }

func (p *page) say(key string, facts ...any) string { return p.shell.Lang.Say(key, facts...) }

// after runs f later, then draws the page.
func (p *page) after(delay time.Duration, f func()) (cancel func()) {
	return browser.After(delay, func() {
		f()
		p.Update()
	})
}

// focus moves the focus to an element once it is drawn. Call it only in answer to the person.
func (p *page) focus(selector string) { p.messages.focus = selector }

func (p *page) Render() goapp.UI {
	browser.AfterRender(p.drawn)
	// A tag of its own for each mode keeps go-app from reusing one mode's elements for another.
	mode := dom.E(p.shell.Mode+"-mode", "mode", p.screen().render())
	return dom.E("div", "page", p.renderHeader(), dom.E("main", "", p.renderNotice(), mode, p.renderToast()), p.renderDialog()).
		ClassIf(p.shell.Embed, "embed").ClassIf(p.shell.Locked, "locked").ClassIf(goapp.IsServer, "waiting").UI()
}

// drawn brings what lies outside go-app's tree into step with the page.
func (p *page) drawn() {
	root := browser.Document().Get("documentElement")
	if root.Get("lang").String() != string(p.lang()) {
		root.Set("lang", string(p.lang()))
	}
	root.Call("toggleAttribute", "data-embed", p.shell.Embed)
	if title := p.say("page.title", "mode", p.say("mode."+p.shell.Mode)); browser.Document().Get("title").String() != title {
		browser.Document().Set("title", title)
	}
	p.writeAddress()
	p.placeDialog()
	p.reportHeight()
	p.reportProgress()
	if selector := p.messages.focus; selector != "" {
		p.messages.focus = ""
		if element := browser.Find(selector); element.Truthy() {
			element.Call("focus")
		}
	}
}

func (p *page) keyPressed(e browser.Value) {
	s, ok := p.screen().(keyScreen)
	typing := e.Get("target").Get("closest").Truthy() && e.Get("target").Call("closest", "input, select, textarea").Truthy()
	if ok && p.dialog == nil && !typing && !e.Get("defaultPrevented").Bool() && s.keyPressed(dom.Event{Value: e}) {
		e.Call("preventDefault")
		p.Update()
	}
}

// fillPrintSheet works outside go-app, which would draw too late for the browser's own Print command.
func (p *page) fillPrintSheet(browser.Value) {
	if old := browser.Find("#print-sheet"); old.Truthy() {
		old.Call("remove")
	}
	s, ok := p.screen().(printScreen)
	if !ok {
		return
	}
	if markup := s.printMarkup(); markup != "" {
		sheet := browser.Document().Call("createElement", "div")
		sheet.Set("id", "print-sheet")
		sheet.Set("innerHTML", markup)
		browser.Document().Get("body").Call("append", sheet)
	}
}
