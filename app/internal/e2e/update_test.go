package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

// A changingHost serves whatever its test last gave it.
type changingHost struct{ handler atomic.Pointer[http.Handler] }

func (h *changingHost) serve(handler http.Handler) { h.handler.Store(&handler) }

func (h *changingHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*h.handler.Load()).ServeHTTP(w, r)
}

// except lets other answer the requests whose path contains part.
func except(usual http.Handler, part string, other http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, part) {
			other(w, r)
		} else {
			usual.ServeHTTP(w, r)
		}
	})
}

// halfOf sends the first half of each file. A host that does not say how long a file is hides the cut.
func halfOf(files http.Handler, hideCut bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		whole := httptest.NewRecorder()
		files.ServeHTTP(whole, r)
		if !hideCut {
			w.Header().Set("Content-Length", whole.Header().Get("Content-Length"))
		}
		w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
	}
}

// lookForUpdate has the browser look for a new version, and returns the state in which that one ends.
func lookForUpdate(page *pagetest.Page) string {
	return page.Eval(`async () => {
		const registration = await navigator.serviceWorker.getRegistration();
		await registration.update();
		const worker = registration.installing ?? registration.waiting;
		while (worker?.state === "installing") await new Promise((changed) => { worker.onstatechange = changed; });
		return worker?.state ?? "redundant"; }`).Str()
}

// waitForOffer has the page look for a new version more than once, because the
// browser merges a look with one that is under way and may have come too early.
func waitForOffer(page *pagetest.Page) {
	page.WaitFor(`async () => {
		if (document.querySelector("#update")) return true;
		dispatchEvent(new Event("online"));
		await new Promise((done) => setTimeout(done, 1000)); }`)
}

func TestUpdates(t *testing.T) {
	// A custom section gives the same app in other bytes, and so other file names.
	const customSection = "\x00\x05\x04next"
	oldBuild, newBuild := pagetest.Built(t), pagetest.InShell(t, slices.Concat(pagetest.Wasm(t), []byte(customSection)))
	oldSite, newSite := pagetest.DumbHandler("/", oldBuild.Static), pagetest.DumbHandler("/", newBuild.Static)
	runs := func(t *testing.T, page *pagetest.Page, want pagetest.Build) {
		t.Helper()
		index, _ := os.ReadFile(filepath.Join(want.Static, "index.html"))
		for _, name := range []string{page.Attr("script[data-wasm]", "data-wasm"), page.Attr("script[data-wasm]", "src")} {
			if !bytes.Contains(index, []byte(name)) {
				t.Fatalf("the page runs %s, of the other version", name)
			}
		}
	}
	start := func(t *testing.T, first http.Handler, link string) (*changingHost, *httptest.Server, *pagetest.Page) {
		host := &changingHost{}
		host.serve(first)
		server := pagetest.Serve(t, host)
		page := pagetest.Open(t, server.URL+link)
		waitReadyOffline(page)
		return host, server, page
	}

	t.Run("offered whole, and taken when the person says", func(t *testing.T) {
		host, server, page := start(t, oldSite, "/#n=6&step=4")
		other := page.NewTab(server.URL + "/#n=3")
		page.Rod.Activate()
		page.Click("#step-forward")
		host.serve(newSite)
		waitForOffer(page)
		pagetest.Stop(server)
		if focus := page.Eval(`document.activeElement.id`).Str(); focus != "step-forward" {
			t.Errorf("the offer moved the focus to %q", focus)
		}
		runs(t, page, oldBuild)
		page.Axe()
		sentence := page.Text("#sentence")

		page.Click("#update-later")
		page.WaitCount("#update", 0)
		page.Click("#menu")
		page.Reloading(func() { page.Click("#update-now") })
		runs(t, page, newBuild)
		page.WaitText("#sentence", sentence)
		if !strings.Contains(page.Hash(), "step=5") {
			t.Errorf("the link became %s", page.Hash())
		}
		waitReadyOffline(page)

		// The other tab goes on with the old version, whose files it can still read.
		other.Rod.Activate()
		runs(t, other, oldBuild)
		pagetest.Open(t, downloadApp(t, other)).WaitCount("[role=gridcell]", 9)
		other.Reloading(func() { other.Click("#update") })
		runs(t, other, newBuild)

		other.Go("about:blank")
		page.Rod.Activate()
		page.Reload()
		waitReadyOffline(page)
		if wasm := cachedFiles(page, ".wasm"); len(wasm) != 1 {
			t.Errorf("the old version was not dropped: %v", wasm)
		}
	})

	t.Run("typed work is kept", func(t *testing.T) {
		host, _, page := start(t, oldSite, "/#mode=check&grid=_,1,6,3,5,7,4,9,_")
		page.Click("#grid [role=gridcell]")
		page.Type("8\n")
		host.serve(newSite)
		waitForOffer(page)
		page.Reloading(func() { page.Click("#update") })
		runs(t, page, newBuild)
		waitForCells(page, "8,1,6,3,5,7,4,9,_")
	})

	for name, broken := range map[string]http.Handler{
		"connection cut":     except(newSite, ".wasm", halfOf(newSite, false)),
		"file half uploaded": except(newSite, ".wasm", halfOf(newSite, true)),
		"file missing":       except(newSite, "boot.", http.NotFound),
		"page still old":     except(newSite, "index.html", oldSite.ServeHTTP),
	} {
		t.Run(name, func(t *testing.T) {
			host, _, page := start(t, oldSite, "/")
			host.serve(broken)
			if state := lookForUpdate(page); state != "redundant" {
				t.Fatalf("the broken version is %s", state)
			}
			page.Reload()
			runs(t, page, oldBuild)
			waitReadyOffline(page)
			proveAlive(t, page)

			host.serve(newSite)
			waitForOffer(page)
			page.Reloading(func() { page.Click("#update") })
			runs(t, page, newBuild)
		})
	}

	t.Run("neighbours are untouched", func(t *testing.T) {
		second := pagetest.DumbHandler("/second/", oldBuild.Static)
		host, server, page := start(t, except(oldSite, "/second/", second.ServeHTTP), "/")
		page.Eval(`async () => (await caches.open("another app")).put("/its-file", new Response("its content"))`)
		page.Go(server.URL + "/second/")
		waitReadyOffline(page)

		page.Go(server.URL + "/")
		host.serve(except(newSite, "/second/", second.ServeHTTP))
		waitForOffer(page)
		page.Reloading(func() { page.Click("#update") })
		waitReadyOffline(page)
		pagetest.Stop(server)

		page.Go(server.URL + "/second/")
		runs(t, page, oldBuild)
		if got := page.Eval(`async () => (await caches.match("/its-file"))?.text()`).Str(); got != "its content" {
			t.Errorf("the other app's cache holds %q", got)
		}
	})
}
