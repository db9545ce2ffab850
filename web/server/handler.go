package server

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// policy has no frame-ancestors: any course site may frame the page. It names
// the host because, in a sandboxed frame, WebKit matches nothing to 'self'.
func policy(host, userAgent string) string {
	own := "'self'"
	if isPlain := host != "" && strings.Trim(strings.ToLower(host), "abcdefghijklmnopqrstuvwxyz0123456789.:-") == ""; isPlain {
		own += " http://" + host + " https://" + host
	}
	compiling := "'wasm-unsafe-eval'"
	if mayBeSafari15(userAgent) {
		compiling = "'unsafe-eval'" // it knows no narrower way to allow wasm
	}
	return "default-src " + own + "; script-src " + own + " " + compiling + "; worker-src 'self' blob:; " +
		"img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
}

// mayBeSafari15 is true of Apple's engine unless it names a later version. An app on
// the Home Screen names none, and nor do the other browsers of an iPad.
func mayBeSafari15(userAgent string) bool {
	_, version, _ := strings.Cut(userAgent, " Version/")
	major, _, _ := strings.Cut(version, ".")
	number, _ := strconv.Atoi(major)
	return strings.Contains(userAgent, "AppleWebKit/60") && number < 16
}

// The system's own table may lack these, or have them wrong.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// Smallest first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

type file struct {
	content []byte
	etag    string
}

type handler map[string]file

// Handler serves the files at the top of site. Where NAME.br or NAME.gz stands
// beside NAME, it is sent to the clients that accept it.
func Handler(site fs.FS) (http.Handler, error) {
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return nil, errors.New("this server was built without its site: run `make build` (or `make run`) in the source folder")
	}
	entries, err := fs.ReadDir(site, ".")
	if err != nil {
		return nil, err
	}
	files := handler{}
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		content, err := fs.ReadFile(site, entry.Name())
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(content)
		files[entry.Name()] = file{content, fmt.Sprintf(`"%x"`, sum[:12])}
	}
	return files, nil
}

func (files handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy(r.Host, r.UserAgent()))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Access-Control-Allow-Origin", "*") // to a sandboxed frame, its own files are cross-origin
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	chosen, found := files[name]
	contentType := contentTypes[path.Ext(name)]
	if !found || contentType == "" {
		http.NotFound(w, r)
		return
	}
	answer, best := fileWriter{ResponseWriter: w}, 0.0
	for _, encoding := range encodings {
		packed, ok := files[name+encoding.suffix]
		if weight := weightOf(r, encoding.name); ok && weight > best && weight >= weightOf(r, "identity") {
			chosen, answer.encoding, best = packed, encoding.name, weight
			r.Header.Del("Range") // a slice of a compressed stream is of no use
		}
	}
	header.Set("Content-Type", contentType)
	header.Set("Vary", "Accept-Encoding")
	if name == "index.html" {
		header.Add("Vary", "User-Agent") // for its policy
	}
	header.Set("ETag", chosen.etag)
	header.Set("Cache-Control", "no-cache")
	if namedByContent := strings.Count(name, ".") > 1; namedByContent {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(answer, r, "", time.Time{}, bytes.NewReader(chosen.content))
}

// A fileWriter names the encoding only once it is known that the file follows.
type fileWriter struct {
	http.ResponseWriter
	encoding string
}

func (w fileWriter) WriteHeader(status int) {
	if status == http.StatusOK && w.encoding != "" {
		w.Header().Set("Content-Encoding", w.encoding)
	} else if status >= http.StatusBadRequest {
		w.Header().Del("Cache-Control")
	}
	w.ResponseWriter.WriteHeader(status)
}

// weightOf returns the q-value that a request gives an encoding, or 0.
func weightOf(r *http.Request, encoding string) (wildcard float64) {
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ",")), ",") {
		name, quality, _ := strings.Cut(strings.Join(strings.Fields(item), ""), ";q=")
		weight, err := strconv.ParseFloat(quality, 64)
		if err != nil {
			weight = 1
		}
		switch name {
		case encoding:
			return weight
		case "*":
			wildcard = weight
		}
	}
	return wildcard
}
