package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"magicsquare/app/internal/e2e/pagetest"
)

const sandbox = `sandbox="allow-scripts"`

// openSandboxed opens address in a frame on another site that allows scripts and nothing else.
func openSandboxed(t testing.TB, address string, options ...pagetest.Option) *pagetest.Page {
	t.Helper()
	return openCrossSite(t, sandbox, address, options...)
}

func openCrossSite(t testing.TB, attributes, address string, options ...pagetest.Option) *pagetest.Page {
	t.Helper()
	return appIn(openHost(t, attributes, address, options...))
}

// openHost opens a page of another site, which frames address.
func openHost(t testing.TB, attributes, address string, options ...pagetest.Option) *pagetest.Page {
	t.Helper()
	host := pagetest.HostPage(t, `<iframe title="App" width="960" height="700" `+attributes+` src="`+address+`"></iframe>`)
	return pagetest.Open(t, host, append(options, pagetest.NoWait())...)
}

// appIn waits for the app in a page's first frame.
func appIn(host *pagetest.Page) *pagetest.Page {
	frame := host.Frame("iframe")
	frame.WaitReady()
	return frame
}

// proveAlive changes the order and steps through the lesson.
func proveAlive(t *testing.T, page *pagetest.Page) {
	t.Helper()
	page.Fill("input#order", "7\n")
	page.WaitCount("[role=gridcell]", 49)
	page.Click("#play")
	page.WaitText("#position", "Step")
	first := page.Text("#sentence")
	page.Click("#step-forward")
	page.WaitFor(`first => document.querySelector("#sentence").textContent.replace(/\s+/g, " ").trim() !== first`, first)
}

// storageBlocked does what a browser does to a cross-site frame when third-party storage is blocked.
var storageBlocked = pagetest.Before(`for (const [owner, name] of [[window, "localStorage"], [window, "sessionStorage"], [window, "caches"], [navigator, "serviceWorker"]]) {
	Object.defineProperty(owner, name, { configurable: true, get() { throw new DOMException("Access is denied", "SecurityError"); } }); }`)

func TestRunsOnAnyHost(t *testing.T) {
	built := pagetest.Built(t)
	for name, address := range map[string]string{"our server": pagetest.URL(t), "dumb host": pagetest.DumbHost(t, built.Static)} {
		t.Run(name, func(t *testing.T) { proveAlive(t, pagetest.Open(t, address+"index.html?n=4")) })
		t.Run(name+", cross-site frame", func(t *testing.T) { proveAlive(t, openCrossSite(t, "", address)) })
		t.Run(name+", frame without storage", func(t *testing.T) { proveAlive(t, openCrossSite(t, "", address, storageBlocked)) })
		t.Run(name+", sandbox", func(t *testing.T) {
			frame := openSandboxed(t, address+"#100%", pagetest.Allow("link is damaged"))
			if frame.Eval(`magicBoot.storageIsReal`).Bool() {
				t.Error("a sandbox has no storage")
			}
			proveAlive(t, frame)
		})
	}

	t.Run("no storage", func(t *testing.T) {
		page := pagetest.Open(t, "", storageBlocked)
		proveAlive(t, page)
		page.Click("#menu")
		page.WaitText("#offline-copy", "cannot save the app here")
	})
	t.Run("plain http", func(t *testing.T) {
		page := pagetest.Open(t, strings.Replace(pagetest.URL(t), "127.0.0.1", pagetest.PlainHost, 1))
		if page.Eval(`"serviceWorker" in navigator`).Bool() {
			t.Fatal("this host was meant to have no service worker")
		}
		proveAlive(t, page)
		page.Click("#menu")
		page.WaitText("#offline-copy", "needs an https address")
	})
	t.Run("host that marks .gz as an encoding", func(t *testing.T) {
		files := pagetest.DumbHandler("/", built.Static)
		host := pagetest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".gz") {
				w.Header().Set("Content-Encoding", "gzip")
			}
			files.ServeHTTP(w, r)
		}))
		page := pagetest.Open(t, host.URL)
		waitReadyOffline(page)
		pagetest.Stop(host)
		page.Reload()
	})
	t.Run("browser that cannot unpack", func(t *testing.T) {
		proveAlive(t, pagetest.Open(t, pagetest.DumbHost(t, built.Static), pagetest.Before(`delete window.DecompressionStream`)))
	})
	t.Run("folder on disk", func(t *testing.T) {
		proveAlive(t, pagetest.Open(t, "file://"+filepath.Join(built.Static, "index.html")))
	})
	t.Run("single file on disk", func(t *testing.T) {
		page := pagetest.Open(t, "file://"+built.Single+"#n=4")
		page.WaitCount("[role=gridcell]", 16)
		proveAlive(t, page)
	})
	t.Run("single file in a sandbox", func(t *testing.T) {
		proveAlive(t, openSandboxed(t, pagetest.DumbHost(t, filepath.Dir(built.Single))+filepath.Base(built.Single)))
	})
}

// downloadApp saves the page as one file, and returns that file's address.
func downloadApp(t testing.TB, page *pagetest.Page) string {
	t.Helper()
	page.Click("#menu")
	name, content := page.Download(func() { page.Click("#download-app") })
	page.Press("Escape")
	if !strings.HasSuffix(name, ".html") || !bytes.HasPrefix(content, []byte("<!doctype html>")) {
		t.Fatalf("%s starts with %.40q", name, content)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return "file://" + path
}

func TestDownloadedFileOpensOnTheCurrentView(t *testing.T) {
	original := pagetest.Open(t, "#n=6&step=9&lang=fr")
	sentence := original.Text("#sentence")
	file := downloadApp(t, original)

	page := pagetest.Open(t, file)
	page.WaitCount("[role=gridcell]", 36)
	page.WaitText("#sentence", sentence)
	pagetest.Open(t, file+"#n=3").WaitCount("[role=gridcell]", 9)

	page.Fill("input#order", "8\n")
	page.WaitCount("[role=gridcell]", 64)
	pagetest.Open(t, downloadApp(t, page)).WaitCount("[role=gridcell]", 64) // a copy of a copy
}
