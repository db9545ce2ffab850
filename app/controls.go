package app

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui/dom"
)

// No control is in a form: a sandboxed frame never submits one.

// button returns a button with a label, and an icon unless iconName is "".
// Add the class "primary" to a screen's main action, or "quiet" to a minor one.
func button(iconName, label string, press func()) *dom.Node {
	b := dom.E("button", "button").Attr("type", "button").OnClick(press)
	if iconName != "" {
		b.Add(icon(iconName))
	}
	return b.Add(dom.E("span", "", label))
}

func iconButton(iconName, label string, press func()) *dom.Node {
	return dom.E("button", "button icon-only", icon(iconName)).
		Attr("type", "button", "aria-label", label, "title", label).OnClick(press)
}

// usableIf dims a button that has nothing to do. Unlike disabling it, this keeps the focus there.
func usableIf(usable bool, b *dom.Node) *dom.Node {
	if !usable {
		b.Aria("disabled", true).OnClick(func() {})
	}
	return b
}

// A choice is one option of a menu or of a row of buttons.
type choice struct {
	value, label string
	unavailable  bool
}

func menu(id, chosen string, choices []choice, choose func(value string)) *dom.Node {
	list := dom.E("select", "").Attr("id", id).OnValue("change", choose)
	for _, c := range choices {
		list.Add(dom.E("option", "", c.label).Value(c.value).Flag("disabled", c.unavailable))
	}
	setValueAfterRender("#"+id, chosen)
	return list
}

// setValueAfterRender sets a control's value once its options or bounds are in place.
// go-app sets attributes in any order, and would not undo a choice that the state refused.
func setValueAfterRender(selector, value string) {
	browser.AfterRender(func() {
		if control := browser.Find(selector); control.Truthy() && control.Get("value").String() != value {
			control.Set("value", value)
		}
	})
}

// segments is a row of buttons of which one is pressed.
func segments(label, chosen string, choices []choice, choose func(value string)) *dom.Node {
	group := dom.E("div", "segments").Attr("role", "group", "aria-label", label)
	for _, c := range choices {
		group.Add(usableIf(!c.unavailable, button("", c.label, func() { choose(c.value) }).
			Attr("data-value", c.value).Aria("pressed", c.value == chosen)))
	}
	return group
}

// labelled puts a visible label above a control.
func labelled(label string, control *dom.Node) *dom.Node {
	return dom.E("label", "field", dom.E("span", "field-label", label), control)
}

func checkbox(id, label string, checked bool, set func(bool)) *dom.Node {
	box := dom.E("input", "").Attr("id", id, "type", "checkbox").Flag("checked", checked).
		On("change", func(e dom.Event) { set(e.Get("target").Get("checked").Bool()) })
	return dom.E("label", "checkbox", box, dom.E("span", "", label))
}

// textField reports each edit to typed, and calls commit, unless nil, on Enter or on leaving after an edit.
func textField(id, text string, typed func(string), commit func()) *dom.Node {
	field := dom.E("input", "").Attr("id", id, "type", "text", "autocomplete", "off", "autocapitalize", "off", "spellcheck", "false").
		OnValue("input", typed)
	if goapp.IsServer {
		field.Value(text)
	}
	setValueAfterRender("#"+id, text) // go-app would trim it, and swallow a space just typed
	if commit != nil {
		field.On("change", func(dom.Event) { commit() }).On("keydown", onEnter(commit))
	}
	return field
}

func onEnter(do func()) func(dom.Event) {
	return func(e dom.Event) {
		if e.Get("key").String() == "Enter" {
			do()
		}
	}
}

// problem is the message by a field. It is always in the page, so that its text is announced when it comes.
func problem(id, text string) *dom.Node {
	return dom.E("p", "problem", text).Attr("id", id, "role", "alert")
}

// fold keeps lesser controls one tap away.
func fold(id, title string, content ...any) *dom.Node {
	return dom.E("details", "fold", dom.E("summary", "", title), dom.E("div", "stack", content...)).Attr("id", id)
}

// progressBar shows a fraction from 0 to 1, or only that work goes on if it is negative.
func progressBar(label string, fraction float64) *dom.Node {
	bar := dom.E("progress", "").Attr("aria-label", label, "max", "100")
	if fraction >= 0 {
		bar.Value(strconv.Itoa(int(fraction * 100)))
	}
	return bar
}

// workspace lays out a mode: its few main controls, the square, and all that goes with it.
// The panel is beside the square on a wide screen and below it on a tall one.
func workspace(top *dom.Node, stage any, panel ...any) *dom.Node {
	return dom.E("div", "workspace",
		dom.E("div", "workspace-top", top), dom.E("div", "stage", stage), dom.E("div", "panel stack", panel...))
}
