package pagetest

import (
	"fmt"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// findScript picks the first visible, enabled match. With a name, it prefers a
// control of exactly that name to one whose name only contains it.
const findScript = `(selector, name) => {
	const plain = (text) => (text ?? "").replace(/\s+/g, " ").trim();
	const names = (e) => [e.getAttribute("aria-label"), e.textContent, e.getAttribute("title"), ...[...e.labels ?? []].map((l) => l.textContent)].map(plain);
	const modal = [...document.querySelectorAll(":modal")].pop();
	const all = [...document.querySelectorAll(selector)].filter((e) =>
		e.checkVisibility({ visibilityProperty: true }) && !e.disabled && (!modal || modal.contains(e)));
	const found = all.find((e) => !name || names(e).includes(plain(name))) ?? all.find((e) => names(e).some((n) => n.includes(plain(name))));
	found?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	return found ?? null;
}`

const controls = `button, a, summary, label, input, select, textarea, [role=button], [role=tab], [role=menuitem], [role=radio], [role=option]`

type aimed struct {
	what  string
	point proto.Point
	time  time.Time
}

// aim waits until an element can be reached, with nothing over it, and returns its middle.
func (p *Page) aim(selector, name string) (point proto.Point) {
	p.t.Helper()
	what := selector
	if name != "" {
		what = fmt.Sprintf("a control named %q", name)
	}
	p.until(what, func() error {
		element, err := p.Rod.Timeout(20 * time.Second).Sleeper(rod.NotFoundSleeper).ElementByJS(rod.Eval(findScript, selector, name))
		if err != nil {
			return err
		}
		reached, err := element.Eval(`function () {
			const box = this.getClientRects()[0], top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			if (this.contains(top) || top?.closest("label")?.control === this) return "";
			this.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
			return top?.cloneNode().outerHTML ?? "the window's edge"; }`)
		if err != nil {
			return err
		}
		if cover := reached.Value.Str(); cover != "" {
			return fmt.Errorf("it is hidden by %s", cover)
		}
		shape, err := element.Shape()
		if err != nil {
			return err
		}
		if shape.OnePointInside() == nil {
			return fmt.Errorf("it has no area")
		}
		point = *shape.OnePointInside()
		return nil
	})
	// The page ignores the second half of a double tap if it lands on another button. This one is meant.
	const doubleTap = 500 * time.Millisecond
	if last := p.aimed; last.what != what && math.Hypot(point.X-last.point.X, point.Y-last.point.Y) < 15 {
		time.Sleep(time.Until(last.time.Add(doubleTap + 100*time.Millisecond)))
	}
	*p.aimed = aimed{what, point, time.Now()}
	return point
}

// Click clicks the first visible, enabled match with the mouse.
func (p *Page) Click(selector string) { p.t.Helper(); p.ClickAt(p.aim(selector, "")) }

// ClickText clicks the control that has this text, label or accessible name.
func (p *Page) ClickText(name string) { p.t.Helper(); p.ClickAt(p.aim(controls, name)) }

// ClickAt clicks a point of the window.
func (p *Page) ClickAt(point proto.Point) {
	p.t.Helper()
	p.must(p.Rod.Mouse.MoveTo(point))
	p.must(p.Rod.Mouse.Click(proto.InputMouseButtonLeft, 1))
	p.settle()
}

// Hover moves the mouse over the first visible match.
func (p *Page) Hover(selector string) {
	p.t.Helper()
	p.must(p.Rod.Mouse.MoveTo(p.aim(selector, "")))
	p.settle()
}

// Tap touches the first visible, enabled match. The page must be opened with Touch.
func (p *Page) Tap(selector string) { p.t.Helper(); p.TapAt(p.aim(selector, "")) }

// TapText touches the control that has this text, label or accessible name.
func (p *Page) TapText(name string) { p.t.Helper(); p.TapAt(p.aim(controls, name)) }

// TapAt touches a point of the window.
func (p *Page) TapAt(point proto.Point) {
	p.t.Helper()
	p.must(p.Rod.Touch.Tap(point.X, point.Y))
	p.settle()
}

// Fill clicks a field and types text over what it holds.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.Press("Control+a")
	if text == "" {
		p.Press("Backspace")
	}
	p.Type(text)
}

// Select chooses the option of a <select> that has this value or text.
func (p *Page) Select(selector, option string) {
	p.t.Helper()
	p.aim(selector, "")
	// The list that a click opens is outside the page, beyond the reach of input events.
	p.WaitFor(`(selector, wanted) => {
		const list = document.querySelector(selector), option = [...list.options].find((o) => o.value === wanted || o.text === wanted);
		if (!option) return false;
		list.focus();
		option.selected = true;
		for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
		return true; }`, selector, option)
	p.settle()
}

// Upload chooses files in a file field.
func (p *Page) Upload(selector string, paths ...string) {
	p.t.Helper()
	field, err := p.Rod.Timeout(patience).Element(selector)
	p.must(err)
	p.must(field.SetFiles(paths))
	p.settle()
}

// Type types text, key by key, wherever the focus is.
func (p *Page) Type(text string) {
	p.t.Helper()
	for _, character := range text {
		if character == '\n' {
			p.press("Enter")
		} else {
			p.press(string(character))
		}
	}
	p.settle()
}

// Paste puts text on the clipboard, which all tests share, and pastes it wherever the focus is.
func (p *Page) Paste(text string) {
	p.t.Helper()
	p.Eval(`text => navigator.clipboard.writeText(text)`, text)
	p.Press("Control+v")
}

// Press presses keys in turn, named as in KeyboardEvent.key: "Enter", "ArrowLeft", " ", "Shift+Tab", "Control+z".
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.press(key)
		p.settle()
	}
}

var (
	modifierBits = map[string]int{"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}
	keyCodes     = map[string]int{
		"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
		"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46, "F2": 113,
	}
	// On macOS these shortcuts belong to the menu bar, so they are named as well.
	editCommands = map[string][]string{"Control+a": {"selectAll"}, "Control+c": {"copy"}, "Control+v": {"paste"}}
)

func (p *Page) press(key string) {
	p.t.Helper()
	event := proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Commands: editCommands[key]}
	for {
		modifier, rest, _ := strings.Cut(key, "+")
		if modifierBits[modifier] == 0 || rest == "" {
			break
		}
		event.Modifiers |= modifierBits[modifier]
		key = rest
	}
	if key == "Space" {
		key = " "
	}
	event.Key, event.Code, event.WindowsVirtualKeyCode = key, key, keyCodes[key]
	switch upper := strings.ToUpper(key); {
	case key == "Enter":
		event.Text = "\r"
	case key == " ":
		event.Text, event.Code = key, "Space"
	case len(key) == 1 && upper >= "A" && upper <= "Z":
		event.Text, event.Code, event.WindowsVirtualKeyCode = key, "Key"+upper, int(upper[0])
	case len(key) == 1 && key >= "0" && key <= "9":
		event.Text, event.Code, event.WindowsVirtualKeyCode = key, "Digit"+key, int(key[0])
	case utf8.RuneCountInString(key) == 1:
		event.Text, event.Code = key, ""
	case keyCodes[key] == 0:
		p.t.Fatalf("no key is named %q", key)
	}
	if event.Modifiers&^modifierBits["Shift"] != 0 {
		event.Text = ""
	}
	p.must(event.Call(p.Rod))
	event.Type, event.Text, event.Commands = proto.InputDispatchKeyEventTypeKeyUp, "", nil
	p.must(event.Call(p.Rod))
}
