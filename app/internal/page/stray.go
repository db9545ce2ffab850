package page

import (
	"math"

	"magicsquare/app/internal/browser"
)

// dropStrayClicks stops a click that was aimed at something which the page has since replaced. That happens within
// one press, when it takes the focus from a field whose value then changes the screen, and in a double tap.
func dropStrayClicks() {
	var pressed aim
	var last tap
	browser.Intercept("pointerdown", func(e browser.Value) { pressed = aimOf(e) })
	browser.Intercept("click", func(e browser.Value) {
		if byKey := !e.Get("detail").Truthy(); byKey {
			last = tap{}
			return
		}
		aimed, now := pressed, tapOf(e)
		pressed = aim{}
		switch {
		case aimed.replaced():
			e.Call("stopPropagation")
			aimed.pressSuccessor()
		case now.strays(last):
			e.Call("stopPropagation")
		default:
			last = now
		}
	})
	browser.Intercept("pointercancel", func(browser.Value) { pressed = aim{} })
}

// An aim is the button or the board on which a pointer went down.
type aim struct {
	element browser.Value
	role    string
}

func aimOf(e browser.Value) aim {
	element := browser.Within(e, "button, .board")
	if !element.Truthy() {
		return aim{}
	}
	return aim{element, roleOf(element)}
}

// roleOf tells what an element stands for, since go-app reuses one for whatever takes its place.
func roleOf(element browser.Value) string {
	if order := element.Get("dataset").Get("order"); order.Truthy() {
		return order.String()
	}
	if id := element.Get("id").String(); id != "" {
		return id
	}
	return element.Call("getAttribute", "aria-label").String() + element.Get("textContent").String()
}

func (a aim) replaced() bool {
	return a.element != nil && (!a.element.Get("isConnected").Bool() || roleOf(a.element) != a.role)
}

// pressSuccessor passes the press on if the new screen has the same button somewhere else.
func (a aim) pressSuccessor() {
	if button := browser.Document().Call("getElementById", a.role); button.Truthy() {
		button.Call("click")
	}
}

// A tap is a click on a button that has an id. Times are in milliseconds.
type tap struct {
	id         string
	x, y, time float64
}

func tapOf(e browser.Value) tap {
	button := browser.Within(e, "button")
	if !button.Truthy() {
		return tap{}
	}
	return tap{button.Get("id").String(), e.Get("clientX").Float(), e.Get("clientY").Float(), e.Get("timeStamp").Float()}
}

// strays reports the second half of a double tap, landing on a button that has just replaced the one aimed at.
func (t tap) strays(first tap) bool {
	const sameSpot, soon = 12, 450
	return t.id != "" && first.id != "" && t.id != first.id && t.time-first.time < soon && math.Hypot(t.x-first.x, t.y-first.y) < sameSpot
}
