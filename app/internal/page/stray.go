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
			last.time = now.time // a burst of taps is all aimed at the first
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

// A tap is a click on a button or a board. Times are in milliseconds.
type tap struct {
	role       string
	named      bool // by an id, so that its role stays the same while its words change
	x, y, time float64
}

func tapOf(e browser.Value) tap {
	on := aimOf(e)
	if on.element == nil {
		return tap{}
	}
	return tap{on.role, on.element.Get("id").Truthy(), e.Get("clientX").Float(), e.Get("clientY").Float(), e.Get("timeStamp").Float()}
}

// strays reports the second half of a double tap, landing on something that has just replaced the button aimed at.
func (t tap) strays(first tap) bool {
	const sameSpot, soon = 12, 450
	return t.role != "" && first.named && t.role != first.role && t.time-first.time < soon && math.Hypot(t.x-first.x, t.y-first.y) < sameSpot
}
