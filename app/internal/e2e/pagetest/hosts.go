package pagetest

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"magicsquare/web/server"
)

// DeepPath is where DumbHost serves its folder.
const DeepPath = "/pluginfile.php/31/mod_resource/content/2/"

var ourServer struct {
	once sync.Once
	url  string
}

var runningServer = flag.String("server", "", "the `address` of a running magicsquare, to open in place of a build of this source")

// URL returns the address, ending in a slash, of our server. All tests share it.
func URL(t testing.TB) string {
	t.Helper()
	if *runningServer != "" {
		return *runningServer
	}
	folder := Built(t).Served
	ourServer.once.Do(func() {
		running := httptest.NewServer(OurHandler(t, folder))
		onExit(running.Close)
		ourServer.url = running.URL + "/"
	})
	return ourServer.url
}

// OurHandler is the real server's handler for a built folder.
func OurHandler(t testing.TB, folder string) http.Handler {
	t.Helper()
	handler, err := server.Handler(os.DirFS(folder))
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

// Serve runs handler on a free port until the test ends.
func Serve(t testing.TB, handler http.Handler) *httptest.Server {
	running := httptest.NewServer(handler)
	t.Cleanup(func() { Stop(running) })
	return running
}

// Stop ends a server at once, as a lost connection would.
func Stop(running *httptest.Server) {
	running.Listener.Close()
	running.CloseClientConnections()
	running.Close()
}

// DumbHost serves folder as a course site would, and returns its address, ending in DeepPath.
func DumbHost(t testing.TB, folder string) string {
	return Serve(t, DumbHandler(DeepPath, folder)).URL + DeepPath
}

// DumbHandler serves folder under prefix with no compression, no CORS, no
// caching headers, and no MIME type for wasm or manifests.
func DumbHandler(prefix, folder string) http.Handler {
	known := map[string]string{".html": "text/html", ".js": "text/javascript; charset=utf-8", ".css": "text/css", ".png": "image/png"}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, prefix)
		if name == "" {
			name = "index.html"
		}
		file, err := os.OpenInRoot(folder, filepath.FromSlash(name))
		if err == nil {
			defer file.Close()
		}
		if err != nil || !inside {
			http.NotFound(w, r)
			return
		}
		contentType, ok := known[path.Ext(name)]
		if !ok {
			contentType = "application/octet-stream"
		}
		w.Header().Set("Content-Type", contentType)
		http.ServeContent(w, r, "", time.Time{}, file)
	})
}

// HostPage serves a page with the given body on another site than the app's
// (localhost, against 127.0.0.1), and returns its address. Open it with NoWait.
func HostPage(t testing.TB, body string) string {
	running := Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Write([]byte(`<!doctype html><html lang="en"><title>Course</title><body>` + body))
	}))
	return strings.Replace(running.URL, "127.0.0.1", "localhost", 1) + "/"
}
