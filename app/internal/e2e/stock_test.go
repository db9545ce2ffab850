package e2e

import (
	"net/http"
	"path/filepath"
	"testing"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/e2e/pagetest"
)

// stockReady is true once go-app's own service worker holds the page.
const stockReady = `navigator.serviceWorker.ready.then((r) => r.active.state === "activated")`

// stockPage serves a build's wasm in the page that go-app makes itself, with its loader and its
// service worker. The wasm is compressed and cached as ours is, which go-app's server would not do.
func stockPage(t testing.TB, built pagetest.Build) http.Handler {
	programs, _ := filepath.Glob(filepath.Join(built.Served, "app.*.wasm"))
	if len(programs) != 1 {
		t.Fatalf("the build holds %v", programs)
	}
	goapp.Route("/", &goapp.Compo{})
	ours, mux := pagetest.OurHandler(t, built.Served), http.NewServeMux()
	icons, _ := filepath.Glob(filepath.Join(built.Served, "icon-192.*"))
	icon := "/web/" + filepath.Base(icons[0])
	mux.Handle("/", &goapp.Handler{
		Icon:       goapp.Icon{Default: icon, Large: icon, SVG: icon, AppleTouch: icon}, // its own are on another host
		RawHeaders: []string{`<script>magicBoot = { ready: () => document.documentElement.setAttribute("data-ready", "") };</script>`},
	})
	mux.Handle(icon, http.StripPrefix("/web", ours))
	mux.HandleFunc("/web/app.wasm", func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = "/" + filepath.Base(programs[0])
		ours.ServeHTTP(w, r)
	})
	return mux
}
