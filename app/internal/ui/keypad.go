package ui

import (
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

// Keypad stands in for the system's number pad, which on iOS has no minus sign.
// It reports keys under a keyboard's names: "0" to "9", "-", the language's
// Decimal mark, "/", any extra ones, "Backspace" and "Enter".
// It never takes the focus from a pointer.
func Keypad(lang words.Lang, press func(key string), extra ...string) *dom.Node {
	pad := dom.E("div", "keypad").Attr("role", "group", "aria-label", lang.Say("keypad.name")).
		On("mousedown", func(e dom.Event) { e.PreventDefault() }).
		On("click", func(e dom.Event) {
			if key := e.Get("target").Call("closest", "[data-key]"); key.Truthy() {
				press(key.Get("dataset").Get("key").String())
			}
		})
	add := func(key string, face any, label string) {
		// A keyboard has these keys already, so they are not tab stops.
		pad.Add(dom.E("button", "button", face).Attr("type", "button", "tabindex", "-1", "data-key", key, "aria-label", label))
	}
	for _, digit := range "1234567890" {
		add(string(digit), string(digit), "")
	}
	add("-", "−", lang.Say("keypad.minus"))
	add(lang.Say("language.decimal"), lang.Say("language.decimal"), lang.Say("keypad.decimal"))
	add("/", "/", lang.Say("keypad.fraction"))
	for _, key := range extra {
		add(key, Maths(key), "")
	}
	add("Backspace", Icon("erase"), lang.Say("keypad.erase"))
	add("Enter", Icon("tick"), lang.Say("keypad.enter"))
	return pad
}
