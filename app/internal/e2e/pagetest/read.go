package pagetest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/ysmood/gson"
)

// patience bounds every wait. It is long because only a failing test uses it up.
// PATIENCE, such as 5s, shortens it.
var patience = func() time.Duration {
	asked, _ := time.ParseDuration(os.Getenv("PATIENCE"))
	return cmp.Or(asked, 30*time.Second)
}()

var errNotYet = errors.New("it did not happen")

// until tries again and again, and ends the test with the last error if patience runs out.
func (p *Page) until(what string, try func() error) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(40 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) || p.watch.hasCrashed() {
			p.t.Fatalf("waiting for %s: %v", what, err)
		}
	}
}

var startsAFunction = regexp.MustCompile(`^\s*(async\s+)?(function\b|(\w+|\([^()]*\))\s*=>)`)

func (p *Page) eval(script string, args ...any) (gson.JSON, error) {
	if !startsAFunction.MatchString(script) {
		script = "async () => (" + strings.TrimRight(script, "; \n\t") + "\n)"
	}
	result, err := p.Rod.Timeout(patience).Evaluate(rod.Eval(script, args...).ByPromise())
	if err != nil {
		return gson.New(nil), err
	}
	return result.Value, nil
}

// Eval returns the value of a JavaScript expression, or of a function called
// with args, awaiting a promise. Read it with Str, Int, Num, Bool, Arr or Get.
func (p *Page) Eval(script string, args ...any) gson.JSON {
	p.t.Helper()
	value, err := p.eval(script, args...)
	if err != nil {
		p.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// WaitFor waits until a script, as Eval takes it, gives a true value.
func (p *Page) WaitFor(script string, args ...any) {
	p.t.Helper()
	p.until(fmt.Sprint(script, " ", args), func() error {
		value, err := p.eval(script, args...)
		if got := value.Val(); err == nil && (got == nil || got == false || got == "" || got == 0.0) {
			return errNotYet
		}
		return err
	})
}

// Texts returns the text of each match as it is now. Runs of white space, no-break
// spaces too, become one plain space. The text of a field is its value.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	texts, err := p.texts(selector)
	p.must(err)
	return texts
}

func (p *Page) texts(selector string) (texts []string, err error) {
	found, err := p.eval(`selector => [...document.querySelectorAll(selector)].map((e) =>
		e.matches("input, textarea, select") ? e.value : e.textContent.replace(/\s+/g, " ").trim())`, selector)
	for _, text := range found.Arr() {
		texts = append(texts, text.Str())
	}
	return texts, err
}

// Text waits for a match and returns its text, as Texts gives it.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(`selector => !!document.querySelector(selector)`, selector)
	text := p.Texts(selector)[0]
	p.watch.expect(selector, text)
	return text
}

// WaitText waits until the text of some match contains want. Any space matches any other.
func (p *Page) WaitText(selector, want string) {
	p.t.Helper()
	p.watch.expect(selector, want)
	p.until(fmt.Sprintf("%q in %s", want, selector), func() error {
		texts, err := p.texts(selector)
		for _, text := range texts {
			if strings.Contains(plain(text), plain(want)) {
				return nil
			}
		}
		return errors.Join(err, fmt.Errorf("found %.600q", texts[:min(len(texts), 30)]))
	})
}

// Count returns the number of matches now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return p.Eval(`selector => document.querySelectorAll(selector).length`, selector).Int()
}

// WaitCount waits until there are exactly want matches.
func (p *Page) WaitCount(selector string, want int) {
	p.t.Helper()
	p.until(fmt.Sprintf("%d of %s", want, selector), func() error {
		got, err := p.eval(`selector => document.querySelectorAll(selector).length`, selector)
		if err == nil && got.Int() != want {
			return fmt.Errorf("found %d", got.Int())
		}
		return err
	})
}

// Visible reports whether some match is drawn now, in view or not.
func (p *Page) Visible(selector string) bool {
	p.t.Helper()
	return p.Eval(`selector => [...document.querySelectorAll(selector)].some((e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true }))`, selector).Bool()
}

// Attr waits for a match and returns one of its attributes, or "".
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	p.Text(selector)
	return p.Eval(`(selector, name) => document.querySelector(selector).getAttribute(name) ?? ""`, selector, name).Str()
}

// Hash returns the address's fragment with its #.
func (p *Page) Hash() string {
	p.t.Helper()
	return p.Eval(`location.hash`).Str()
}

// Clipboard returns what the clipboard holds under a type such as "text/plain" or "text/html".
func (p *Page) Clipboard(mimeType string) string {
	p.t.Helper()
	return p.Eval(`async (type) => {
		const item = (await navigator.clipboard.read()).find((item) => item.types.includes(type));
		return item ? (await item.getType(type)).text() : ""; }`, mimeType).Str()
}

// Download does action and returns the file that it makes the browser save.
func (p *Page) Download(action func()) (name string, content []byte) {
	p.t.Helper()
	action()
	p.until("a download", func() error {
		entries, err := os.ReadDir(p.downloads)
		if err != nil || len(entries) != 1 || strings.HasSuffix(entries[0].Name(), ".crdownload") || entries[0].Name()[0] == '.' {
			return errors.Join(err, fmt.Errorf("the folder holds %v", entries))
		}
		name = entries[0].Name()
		if content, err = os.ReadFile(filepath.Join(p.downloads, name)); err == nil && len(content) == 0 {
			return fmt.Errorf("%s is empty", name)
		}
		return err
	})
	p.must(os.Remove(filepath.Join(p.downloads, name)))
	return name, content
}

// Screenshot saves what the window shows as a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	picture, err := p.Rod.Timeout(patience).Screenshot(false, nil)
	p.must(err)
	p.must(os.WriteFile(path, picture, 0o644))
}

// Axe fails the test for each breach of WCAG 2.2 AA or of good practice that axe-core finds in the page as it is now.
func (p *Page) Axe() {
	p.t.Helper()
	if !p.Eval(`"axe" in window`).Bool() {
		p.Eval("function () {" + string(NPMFile(p.t, "axe-core/axe.min.js")) + "\n}")
	}
	found := p.Eval(`async () => {
		const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
		const { violations } = await axe.run(document, { runOnly: tags, iframes: false, preload: false, resultTypes: ["violations"] });
		return JSON.stringify(violations.flatMap((v) => v.nodes.slice(0, 5).map((n) => v.id + " at " + n.target + ": " + n.failureSummary))); }`)
	var violations []string
	p.must(json.Unmarshal([]byte(found.Str()), &violations))
	for _, violation := range violations {
		p.t.Errorf("axe: %s", violation)
	}
}
