package e2e

import (
	"strings"
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

func TestTasks(t *testing.T) {
	built := pagetest.InShell(t, pagetest.Compile(t, "./app/internal/e2e/testdata/tasks"))
	ours := pagetest.Serve(t, pagetest.OurHandler(t, built.Served)).URL + "/"
	waitLog := func(page *pagetest.Page, job, want string) {
		page.WaitFor(`(job, want) => { const got = window[job].log.join(" "); if (got !== want) throw got; return true; }`, job, want)
	}
	open := func(address string, options ...pagetest.Option) func(*testing.T) *pagetest.Page {
		return func(t *testing.T) *pagetest.Page { return pagetest.Open(t, address, options...) }
	}
	for _, c := range []struct {
		name, place string
		open        func(*testing.T) *pagetest.Page
	}{
		{"our server", "worker", open(ours)},
		{"from disk", "worker", open("file://" + built.Single)},
		{"sandbox", "worker", func(t *testing.T) *pagetest.Page { return openSandboxed(t, pagetest.DumbHost(t, built.Static)) }},
		{"no workers", "page", open(ours, pagetest.Before(`delete window.Worker`))},
		{"worker refused", "page", open(ours, pagetest.Before(`{
			const Real = Worker;
			Worker = function () { return new Real(URL.createObjectURL(new Blob(["throw 'refused'"]))); }; }`), pagetest.Allow("refused"))},
	} {
		t.Run(c.name, func(t *testing.T) {
			page := c.open(t)
			here := func(log string) string { return strings.ReplaceAll(log, "@", c.place) }
			page.Eval(`() => { window.a = start("count", "4"); window.b = start("panic", ""); window.c = start("count", "3"); }`)
			waitLog(page, "a", here("@1:false @3:false :true"))
			waitLog(page, "b", "panic: on purpose")
			waitLog(page, "c", here("@1:false @3:true"))

			page.Eval(`() => { a.cancel(); window.a = start("count", "0"); }`)
			page.WaitFor(`a.log.length > 2`)
			heard := page.Eval(`() => { a.cancel(); a.cancel(); window.b = start("count", "9"); return a.log.length; }`).Int()
			page.WaitFor(`b.log.length === 5`)
			if got := page.Eval(`a.log.length`).Int(); got != heard {
				t.Errorf("%d reports came after the cancel", got-heard)
			}
		})
	}

	t.Run("one worker serves, until a step is stuck", func(t *testing.T) {
		page := pagetest.Open(t, ours, pagetest.Before(`window.made = 0; Worker = class extends Worker { constructor(url) { super(url); made++; } }`))
		page.Eval(`() => { window.a = start("count", "1"); }`)
		waitLog(page, "a", "worker1:true")
		page.Eval(`() => { window.a = start("stuck", ""); }`)
		waitLog(page, "a", "stuck:false")
		before := page.Eval(`() => { a.cancel(); window.b = start("count", "1"); return made; }`).Int()
		waitLog(page, "b", "worker1:true")
		if after := page.Eval(`made`).Int(); before != 1 || after != 2 {
			t.Errorf("made %d workers, then %d; want 1, then 2", before, after)
		}
	})

	t.Run("a crash shows a message", func(t *testing.T) {
		page := pagetest.Open(t, ours+"#lang=fr", pagetest.Allow("on purpose"))
		page.Eval(`() => { crash(); }`)
		page.WaitText(".boot-message[role=alert]", "l’application s’est arrêtée")
		page.WaitCount("html[data-ready]", 0)
		page.Reloading(func() { page.ClickText("Recharger") })
	})
}
