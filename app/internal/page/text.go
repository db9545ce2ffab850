package page

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// listenForText turns a character that comes with no keydown, as a composed ² may, into a key for the grid.
// Only an editable element is sent such text. An EditContext makes the grid one, and leaves its content alone.
// It is attached once a keyboard or a mouse has been used there, so that it never calls up a touch screen's keyboard.
func listenForText() {
	class := browser.Window().Get("EditContext")
	if !class.Truthy() {
		return
	}
	context, composing := class.New(), false
	var grid browser.Value
	press := func(text browser.Value) {
		for _, key := range text.String() {
			if grid != nil {
				grid.Call("dispatchEvent", browser.Window().Get("KeyboardEvent").New("keydown", map[string]any{"key": string(key), "bubbles": true, "cancelable": true}))
			}
		}
	}
	browser.Listen(context, "compositionstart", func(browser.Value) { composing = true })
	browser.Listen(context, "compositionend", func(e browser.Value) {
		composing = false
		press(e.Get("data"))
	})
	browser.Listen(context, "textupdate", func(e browser.Value) {
		if !composing {
			press(e.Get("text"))
		}
	})
	attach := func(to browser.Value) {
		if grid != nil {
			grid.Set("editContext", nil)
		}
		grid = to
		if grid != nil {
			grid.Set("editContext", context)
		}
	}
	attachTo := func(selector string) {
		if focused := browser.Find(selector); focused.Truthy() && !focused.Get("editContext").Truthy() {
			attach(focused)
		}
	}
	browser.Listen(browser.Window(), "keydown", func(e browser.Value) {
		if e.Get("defaultPrevented").Bool() && ui.StartsEntry(dom.Event{Value: e}) {
			attachTo("#grid:focus")
		}
	})
	browser.Intercept("pointerup", func(e browser.Value) {
		if e.Get("pointerType").String() == "mouse" {
			attachTo(`#grid:focus[aria-readonly="false"]`)
		}
	})
	// Not when the grid loses the focus: Chrome would then go on sending it the text of every field.
	browser.Intercept("pointerdown", func(browser.Value) { attach(nil) })
}
