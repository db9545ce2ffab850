package server

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
)

func site(page string) fstest.MapFS {
	files := fstest.MapFS{"index.html": {Data: []byte(page)}, ".git/HEAD": {}}
	for _, name := range []string{"app.1.wasm", "app.1.wasm.br", "app.1.wasm.gz", "sw.js", "sw.js.gz", "m.webmanifest"} {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func ask(t *testing.T, files fstest.MapFS, method, target string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	handler, err := Handler(files)
	if err != nil {
		t.Fatal(err)
	}
	request, answer := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(answer, request)
	return answer
}

func TestFiles(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct{ target, accept, body, contentType, encoding, cache string }{
		{"/", "br", "page", "text/html; charset=utf-8", "", "no-cache"},
		{"/index.html?n=5", "", "page", "text/html; charset=utf-8", "", "no-cache"},
		{"/m.webmanifest", "", "m.webmanifest", "application/manifest+json", "", "no-cache"},
		{"/sw.js", "br, gzip", "sw.js.gz", "text/javascript; charset=utf-8", "gzip", "no-cache"},
		{"/app.1.wasm", "", "app.1.wasm", "application/wasm", "", forever},
		{"/app.1.wasm", "gzip, deflate, BR", "app.1.wasm.br", "application/wasm", "br", forever},
		{"/app.1.wasm", "br; q=0, gzip;q=0.5", "app.1.wasm.gz", "application/wasm", "gzip", forever},
		{"/app.1.wasm", "*, br;q=0.0", "app.1.wasm.gz", "application/wasm", "gzip", forever},
		{"/app.1.wasm", "br;q=0.1, gzip;q=1", "app.1.wasm.gz", "application/wasm", "gzip", forever},
		{"/app.1.wasm", "gzip;q=0.5, br;q=0.5", "app.1.wasm.br", "application/wasm", "br", forever},
		{"/app.1.wasm", "gzip;q=0.5, identity", "app.1.wasm", "application/wasm", "", forever},
		{"/app.1.wasm", "identity, *;q=0", "app.1.wasm", "application/wasm", "", forever},
	} {
		answer := ask(t, site("page"), "GET", c.target, "Accept-Encoding", c.accept)
		header, got := answer.Header(), c
		got.body, got.contentType = answer.Body.String(), header.Get("Content-Type")
		got.encoding, got.cache = header.Get("Content-Encoding"), header.Get("Cache-Control")
		if answer.Code != 200 || got != c || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("got %d %q, want %q", answer.Code, got, c)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, target := range []string{"/nothing", "/app.1.wasm.br", "/../index.html", "/index.html/", "//"} {
		if code := ask(t, site("page"), "GET", target).Code; code != 404 {
			t.Errorf("%s: %d", target, code)
		}
	}
	if answer := ask(t, site("page"), "POST", "/"); answer.Code != 405 || answer.Header().Get("Allow") != "GET, HEAD" {
		t.Errorf("POST: %d %v", answer.Code, answer.Header())
	}
	if answer := ask(t, site("page"), "HEAD", "/"); answer.Code != 200 || answer.Body.Len() != 0 {
		t.Errorf("HEAD: %d %q", answer.Code, answer.Body)
	}
}

func TestETagsFollowTheContent(t *testing.T) {
	tag := ask(t, site("page"), "GET", "/").Header().Get("ETag")
	if code := ask(t, site("page"), "GET", "/", "If-None-Match", tag).Code; code != 304 {
		t.Errorf("the same page: %d", code)
	}
	if code := ask(t, site("PAGE"), "GET", "/", "If-None-Match", tag).Code; code != 200 {
		t.Errorf("another page: %d", code)
	}
	tag = ask(t, site("page"), "GET", "/sw.js", "Accept-Encoding", "gzip").Header().Get("ETag")
	if code := ask(t, site("page"), "GET", "/sw.js", "If-None-Match", tag).Code; code != 200 {
		t.Errorf("another encoding: %d", code)
	}
}

func TestPolicyIsStrictButAllowsFraming(t *testing.T) {
	header := ask(t, site("page"), "GET", "/").Header()
	got := header.Get("Content-Security-Policy")
	for _, banned := range []string{"unsafe-inline", "'unsafe-eval'", "*", "frame-ancestors"} {
		if strings.Contains(got, banned) {
			t.Errorf("the policy has %s", banned)
		}
	}
	if !strings.HasPrefix(got, "default-src 'self'") || header.Get("X-Frame-Options") != "" {
		t.Errorf("headers: %v", header)
	}
}

func TestOnlySafari15MayEvaluate(t *testing.T) {
	const apple = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
	for userAgent, want := range map[string]bool{
		apple + " Version/15.4 Safari/605.1.15": true, apple: true, apple + " CriOS/120 Version/11.1.1 Safari/605.1.15": true,
		apple + " Version/16.0 Safari/605.1.15": false, "AppleWebKit/537.36 Version/4.0 Chrome/120.0 Safari/537.36": false, "Gecko/20100101 Firefox/128.0": false,
	} {
		header := ask(t, site("page"), "GET", "/", "User-Agent", userAgent).Header()
		if got := header.Get("Content-Security-Policy"); strings.Contains(got, "'unsafe-eval'") != want || len(header["Vary"]) != 2 {
			t.Errorf("%s: %v", userAgent, header)
		}
	}
}

func TestTheLengthIsThatOfTheBody(t *testing.T) {
	sent := ask(t, site("page"), "GET", "/app.1.wasm", "Accept-Encoding", "br")
	if got := sent.Header().Get("Content-Length"); got != strconv.Itoa(sent.Body.Len()) {
		t.Errorf("%d bytes are said to be %q", sent.Body.Len(), got)
	}
	refused := ask(t, site("page"), "GET", "/app.1.wasm", "Accept-Encoding", "br", "If-Match", `"another"`)
	if h := refused.Header(); refused.Code != 412 || h.Get("Content-Length")+h.Get("Content-Encoding")+h.Get("Cache-Control") != "" {
		t.Errorf("a failed If-Match: %d %v", refused.Code, h)
	}
}

func TestPolicyNamesOnlyAPlainHost(t *testing.T) {
	for host, named := range map[string]bool{"School.test:8000": true, "[::1]:8000": false, "a;script-src": false, "*.test": false} {
		if got := policy(host, ""); strings.Contains(got, host) != named {
			t.Errorf("%s: %s", host, got)
		}
	}
}

func TestRunServesUntilStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	ended := make(chan error, 1)
	go func() { ended <- Run(ctx, "127.0.0.1:0", site("page"), out) }()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address := strings.TrimSpace(strings.TrimPrefix(line, "Serving on "))
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "page" {
		t.Errorf("got %q", body)
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}

func TestRunExplainsItsFailures(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for want, err := range map[string]error{
		"choose another": whyNotListening(":8000", os.NewSyscallError("bind", syscall.Errno(10048))), // as Windows says it
		"above 1023":     whyNotListening(":80", os.NewSyscallError("bind", syscall.EACCES)),
		"already in use": Run(t.Context(), taken.Addr().String(), site("page"), io.Discard),
		"host:port":      Run(t.Context(), "8000", site("page"), io.Discard),
		"make build":     Run(t.Context(), "127.0.0.1:0", fstest.MapFS{}, io.Discard),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a word of %q", err, want)
		}
	}
}
