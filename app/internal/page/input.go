package page

import (
	"strings"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

func (p *page) listenForInput() {
	// A clicker has no other keys, so the screen gets them before whichever control was last used.
	browser.Intercept("keydown", func(e browser.Value) {
		p.keyed = true
		if ui.Paging(dom.Event{Value: e}) {
			p.offerKey(e)
		}
	})
	browser.Listen(browser.Document(), "keydown", func(e browser.Value) {
		if !e.Get("defaultPrevented").Bool() && !browser.Within(e, "input, select, textarea").Truthy() {
			p.offerKey(e)
		}
	})
	// Some systems send a character such as ² as text alone. One whose keydown was used never gets here.
	browser.Listen(browser.Document(), "textInput", func(e browser.Value) {
		if browser.Within(e, "input, select, textarea").Truthy() {
			return
		}
		for _, key := range strings.TrimSpace(e.Get("data").String()) {
			e.Get("target").Call("dispatchEvent", browser.Window().Get("KeyboardEvent").New("keydown", map[string]any{"key": string(key), "bubbles": true, "cancelable": true}))
		}
	})
	ui.WatchPresses()
	dropStrayClicks()
}

func (p *page) offerKey(e browser.Value) {
	if s, ok := p.screen().(ui.KeyScreen); ok && p.dialog == nil && s.KeyPressed(dom.Event{Value: e}) {
		e.Call("preventDefault")
		e.Call("stopPropagation")
		p.Update()
	}
}

func (p *page) Focus(selectors string) {
	browser.AfterNextDrawing(func() {
		for selector := range strings.SplitSeq(selectors, ", ") {
			if element := browser.Find(selector); element.Truthy() {
				// In a frame, the browser's own scrolling would move the host page too.
				element.Call("focus", map[string]any{"preventScroll": browser.Framed()})
				return
			}
		}
	})
}
