package pagetest

import (
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// A watch collects what must never happen in a tab.
type watch struct {
	lock     sync.Mutex
	allow    []string
	problems []string
	crashed  bool

	notices, expected []string
}

func startWatch(page *rod.Page, allow []string) *watch {
	// Browsers ask for this icon on the tests' own host pages.
	w := &watch{allow: append([]string{"/favicon.ico"}, allow...)}
	go page.EachEvent(
		func(e *proto.RuntimeConsoleAPICalled) {
			var parts []string
			for _, arg := range e.Args {
				if arg.Description != "" {
					parts = append(parts, arg.Description)
				} else {
					parts = append(parts, arg.Value.String())
				}
			}
			w.console(e.Type, strings.Join(parts, " "))
		},
		func(e *proto.RuntimeExceptionThrown) {
			text := e.ExceptionDetails.Text
			if e.ExceptionDetails.Exception != nil {
				text += " " + e.ExceptionDetails.Exception.Description
			}
			w.add(text)
		},
		func(e *proto.LogEntryAdded) { // CSP violations and failed requests come this way
			if e.Entry.Level == proto.LogLogEntryLevelError {
				w.add(e.Entry.Text + " " + e.Entry.URL)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) {
			address, err := url.Parse(e.Request.URL)
			if err == nil && !slices.Contains([]string{"", "127.0.0.1", "localhost", PlainHost}, address.Hostname()) {
				w.add("request to another host: " + e.Request.URL)
			}
		},
		func(*proto.InspectorTargetCrashed) { w.crash("the tab crashed") },
	)()
	return w
}

func (w *watch) console(kind proto.RuntimeConsoleAPICalledType, text string) {
	switch {
	case strings.HasPrefix(text, noticeMark):
		w.notice(text[len(noticeMark):])
	case strings.HasPrefix(text, "panic:") || strings.HasPrefix(text, "fatal error:"):
		w.crash(text)
	case kind == proto.RuntimeConsoleAPICalledTypeError || w.hasCrashed(): // after a panic comes its stack
		w.add(text)
	}
}

func (w *watch) crash(text string) {
	if w.add(text) {
		w.lock.Lock()
		defer w.lock.Unlock()
		w.crashed = true
	}
}

func (w *watch) hasCrashed() bool {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.crashed
}

func (w *watch) add(problem string) (counts bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if containsAny(problem, w.allow) {
		return false
	}
	if !slices.Contains(w.problems, problem) {
		w.problems = append(w.problems, problem)
	}
	return true
}

const missingSentence = `document.body?.firstElementChild?.outerHTML.match(/⟦[^⟧]{0,80}⟧?/)?.[0] ?? ""`

// settle gives the app two frames to draw what an action changed, and looks for a missing sentence.
func (p *Page) settle() {
	const twoFrames = `async () => {
		const frame = () => new Promise((done) => { requestAnimationFrame(done); setTimeout(done, 100); });
		await frame(); await new Promise((done) => setTimeout(done, 15)); await frame();
		return ` + missingSentence + `; }`
	// An error here means that the action led to another document.
	if found, err := p.Rod.Timeout(10 * time.Second).Eval(twoFrames); err == nil && found.Value.Str() != "" {
		p.watch.add("missing sentence " + found.Value.Str())
	}
}

func (p *Page) report() {
	p.settle()
	p.watch.lock.Lock()
	defer p.watch.lock.Unlock()
	if problems := append(p.watch.unexpectedNotices(), p.watch.problems...); len(problems) > 0 {
		p.t.Errorf("in the browser:\n%s", strings.Join(problems[:min(len(problems), 60)], "\n"))
	}
}
