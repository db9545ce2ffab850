package page

import (
	"math"
	"strings"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

func (p *page) listenForInput() {
	// A clicker has no other keys, so the screen gets them before whichever control was last used.
	browser.Intercept("keydown", func(e browser.Value) {
		if ui.Paging(dom.Event{Value: e}) {
			p.offerKey(e)
		}
	})
	browser.Listen(browser.Document(), "keydown", func(e browser.Value) {
		if taken := e.Get("defaultPrevented").Bool(); taken && browser.Within(e, "[role=grid]").Truthy() {
			p.drawNow()
		} else if !taken && !browser.Within(e, "input, select, textarea").Truthy() {
			p.offerKey(e)
		}
	})
	var last tap
	browser.Intercept("click", func(e browser.Value) {
		now := tapOf(e)
		if now.strays(last) {
			e.Call("stopPropagation")
			return
		}
		last = now
	})
}

func (p *page) offerKey(e browser.Value) {
	if s, ok := p.screen().(ui.KeyScreen); ok && p.dialog == nil && s.KeyPressed(dom.Event{Value: e}) {
		e.Call("preventDefault")
		e.Call("stopPropagation")
		p.drawNow()
	}
}

// A tap is a click on a button that has an id. Times are in milliseconds.
type tap struct {
	id         string
	x, y, time float64
}

func tapOf(e browser.Value) tap {
	button := browser.Within(e, "button")
	if !button.Truthy() || !e.Get("detail").Truthy() { // a key pressed it
		return tap{}
	}
	return tap{button.Get("id").String(), e.Get("clientX").Float(), e.Get("clientY").Float(), e.Get("timeStamp").Float()}
}

// strays reports the second half of a double tap, landing on a button that has just replaced the one aimed at.
func (t tap) strays(first tap) bool {
	const sameSpot, soon = 12, 450
	return t.id != "" && first.id != "" && t.id != first.id && t.time-first.time < soon && math.Hypot(t.x-first.x, t.y-first.y) < sameSpot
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
