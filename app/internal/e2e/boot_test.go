package e2e

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"sync"
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

func TestBootSurvivesAStrayPercent(t *testing.T) {
	page := pagetest.Open(t, "?x=5%#100%")
	page.WaitText("#notice", "“#100%” could not be read")
	page.WaitCount(".boot-progress, .boot-message", 0)
}

// openHeldBack opens link with the wasm held back until release is called.
func openHeldBack(t *testing.T, link string, options ...pagetest.Option) (page *pagetest.Page, release func()) {
	files, gate := pagetest.OurHandler(t, pagetest.Built(t).Served), make(chan struct{})
	host := pagetest.Serve(t, except(files, ".wasm", func(w http.ResponseWriter, r *http.Request) {
		<-gate
		files.ServeHTTP(w, r)
	}))
	release = sync.OnceFunc(func() { close(gate) })
	t.Cleanup(release)
	page = pagetest.Open(t, host.URL+"/"+link, append(options, pagetest.NoWait())...)
	page.WaitFor(`document.readyState === "complete"`)
	page.WaitCount("progress.boot-progress", 1)
	return page, release
}

func TestASquareIsPaintedFirstAndStaysPut(t *testing.T) {
	const cells = `[...document.querySelectorAll("[role=gridcell]")].map((cell) => {
		const { x, y, width, height } = cell.getBoundingClientRect();
		return [x, y, x + width, y + height]; }).flat()`
	shifts := pagetest.Before(`window.shift = 0; window.shifted = [];
		new PerformanceObserver((list) => list.getEntries().forEach(({ value, sources }) => {
			shift += value;
			shifted.push(...sources.map(({ node, previousRect: from, currentRect: to }) => [node?.className, "by", to.x - from.x, to.y - from.y].join(" ")));
		})).observe({ type: "layout-shift" })`)
	for _, c := range []struct {
		width, height int
		lang          string
	}{{1024, 768, "en"}, {1024, 768, "fr"}, {768, 1024, "fr"}, {360, 640, "fr"}, {1920, 1080, "en"}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			page, release := openHeldBack(t, "", pagetest.Size(c.width, c.height), pagetest.Lang(c.lang), shifts)
			if page.Count("[role=gridcell]") != 25 || !page.Visible("[role=gridcell]") || !page.Visible(".boot-progress") {
				t.Fatal("there is no square, or no progress bar, before the wasm")
			}
			if got := page.Attr("html", "lang"); got != c.lang {
				t.Errorf("the page says that it is in %q", got)
			}
			numbers, before := page.Texts("[role=gridcell]"), page.Eval(cells).Arr()
			release()
			page.WaitReady()
			waitReadyOffline(page)
			if after := page.Texts("[role=gridcell]"); !slices.Equal(after, numbers) {
				t.Fatalf("the square changed from %v to %v", numbers, after)
			}
			moved := 0.0
			for i, edge := range page.Eval(cells).Arr() {
				moved = max(moved, math.Abs(edge.Num()-before[i].Num()))
			}
			if moved > 3.5 { // the style sheet and the program may round a cell's side differently
				t.Errorf("the cells moved by up to %.1f px", moved)
			}
			if shift := page.Eval(`shift`).Num(); shift > 0.001 {
				t.Errorf("the layout shifted by %.4f: %s", shift, page.Eval(`shifted.join(", ")`).Str())
			}
		})
	}
}

func TestAnotherLinkNeverShowsTheDefaultSquare(t *testing.T) {
	watch := pagetest.Before(`new MutationObserver(() => {
		const cells = document.querySelectorAll("[role=gridcell]");
		if (cells.length === 25 && document.styleSheets.length && cells[0].checkVisibility({ visibilityProperty: true })) window.sawDefault = true;
	}).observe(document, { childList: true, subtree: true, attributes: true })`)
	for _, link := range []string{"#n=6", "?n=6", "?lang=fr#n=6"} {
		page, release := openHeldBack(t, link, watch)
		if page.Visible("[role=gridcell]") {
			t.Errorf("%s shows the default square while it loads", link)
		}
		release()
		page.WaitReady()
		page.WaitCount("[role=gridcell]", 36)
		if page.Eval(`!!window.sawDefault`).Bool() {
			t.Errorf("%s showed the default square on the way", link)
		}
	}
	for _, link := range []string{"#lang=fr", "?fbclid=x"} {
		if page, _ := openHeldBack(t, link); !page.Visible("[role=gridcell]") {
			t.Errorf("%s opens on the default square, but hides it", link)
		}
	}
}

func TestAFailedLoadSaysSo(t *testing.T) {
	files := pagetest.DumbHandler("/", pagetest.Built(t).Static)
	for name, fault := range map[string]http.HandlerFunc{
		"missing":    http.NotFound,
		"cut":        halfOf(files, false),
		"login page": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<h1>Please sign in</h1>") },
	} {
		t.Run(name, func(t *testing.T) {
			host := &changingHost{}
			host.serve(except(files, ".wasm", fault))
			page := pagetest.Open(t, pagetest.Serve(t, host).URL+"/#n=4", pagetest.NoWait(), pagetest.Allow(".wasm"))
			page.WaitText(".boot-message[role=alert]", "could not be loaded")
			page.WaitCount(".boot-progress", 0)
			host.serve(files)
			page.Reloading(func() { page.ClickText("Reload") })
			page.WaitCount("html[data-ready] [role=gridcell]", 16)
		})
	}
	t.Run("no WebAssembly", func(t *testing.T) {
		page := pagetest.Open(t, "", pagetest.NoWait(), pagetest.Lang("fr-CA"), pagetest.Before(`delete window.WebAssembly`))
		page.WaitText(".boot-message", "Ce navigateur ne peut pas")
	})
}
