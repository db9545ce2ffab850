package e2e

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"magicsquare/app/internal/e2e/pagetest"
)

// A line stands between a server and the browser. It counts every byte sent,
// headers too, and unlike the browser's own throttle it holds the service worker as well.
type line struct {
	net.Listener
	bitsPerSecond int64 // 0 for no limit
	sent          atomic.Int64
	lock          sync.Mutex
	busyUntil     time.Time
}

type lineConnection struct {
	net.Conn
	line *line
}

func (l *line) Accept() (net.Conn, error) {
	connection, err := l.Listener.Accept()
	return lineConnection{connection, l}, err
}

func (l *line) carry(size int) {
	l.sent.Add(int64(size))
	if l.bitsPerSecond == 0 {
		return
	}
	l.lock.Lock()
	// A sleep that ran late is made up for, so that the rate holds on a busy machine.
	if earliest := time.Now().Add(-20 * time.Millisecond); l.busyUntil.Before(earliest) {
		l.busyUntil = earliest
	}
	l.busyUntil = l.busyUntil.Add(time.Duration(int64(size) * 8 * int64(time.Second) / l.bitsPerSecond))
	wait := time.Until(l.busyUntil)
	l.lock.Unlock()
	time.Sleep(wait)
}

func (c lineConnection) Write(data []byte) (written int, err error) {
	for part := range slices.Chunk(data, 16<<10) {
		c.line.carry(len(part))
		n, err := c.Conn.Write(part)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

func serveThrough(t testing.TB, handler http.Handler, bitsPerSecond int64) (address string, through *line) {
	server := httptest.NewUnstartedServer(handler)
	through = &line{Listener: server.Listener, bitsPerSecond: bitsPerSecond}
	server.Listener = through
	server.Start()
	t.Cleanup(func() { pagetest.Stop(server) })
	return server.URL + "/", through
}

type download struct {
	name          string
	bytes, budget int64
}

// downloads measures first visits to the release build, the offline copy included.
func downloads(t testing.TB) []download {
	built := pagetest.Release(t)
	visit := func(handler http.Handler) int64 {
		address, through := serveThrough(t, handler, 0)
		waitReadyOffline(pagetest.Open(t, address))
		return through.sent.Load()
	}
	dumb := pagetest.DumbHandler("/", built.Static)
	address, sandbox := serveThrough(t, dumb, 0)
	openSandboxed(t, address)
	single, err := os.Stat(built.Single)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := os.Stat(strings.TrimPrefix(downloadApp(t, pagetest.Open(t, pagetest.Serve(t, pagetest.OurHandler(t, built.Served)).URL)), "file://"))
	if err != nil {
		t.Fatal(err)
	}
	return []download{
		{"our-server", visit(pagetest.OurHandler(t, built.Served)), 2_100_000},
		{"plain-host", visit(dumb), 3_200_000},
		{"plain-host-sandboxed", sandbox.sent.Load(), 3_200_000},
		{"single-file", single.Size(), 4_500_000},
		{"single-file-from-page", saved.Size(), 4_500_000},
	}
}

func TestDownloadsAreWithinBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("the release build's compression is slow")
	}
	for _, d := range downloads(t) {
		t.Logf("%s: %d bytes", d.name, d.bytes)
		if d.bytes > d.budget || d.bytes < d.budget/10 {
			t.Errorf("%s moves %d bytes; its budget is %d", d.name, d.bytes, d.budget)
		}
	}
}

func BenchmarkDownloads(b *testing.B) {
	for _, d := range downloads(b) {
		b.ReportMetric(float64(d.bytes)/1e6, "MB/"+d.name)
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkTimeToReady compares the app with an empty go-app program at 10 Mbit/s and a quarter
// of the CPU's speed. That program, a plain `go build`, runs in go-app's stock page, and also in
// our own shell, where it gains all that we do to load quickly.
func BenchmarkTimeToReady(b *testing.B) {
	const rounds, oursKept = 7, `magicBoot.offline.copy === "ready"`
	empty := pagetest.BuildWith(b, "-plain", "-program", "./app/internal/e2e/testdata/empty")
	pages := []struct {
		name    string
		handler http.Handler
		kept    string
	}{
		{"app", pagetest.OurHandler(b, pagetest.Release(b).Served), oursKept},
		{"empty-stock", stockPage(b, empty), stockReady},
		{"empty-our-shell", pagetest.OurHandler(b, empty.Served), oursKept},
	}
	var cold, warm [3][]float64
	for range rounds {
		for i, page := range pages {
			first, again := timeToReady(b, page.handler, page.kept)
			cold[i], warm[i] = append(cold[i], first), append(warm[i], again...)
		}
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	for name, times := range map[string][3][]float64{"cold": cold, "warm": warm} {
		b.ReportMetric(median(times[0]), name+"-ms")
		for i := 1; i < len(pages); i++ {
			b.ReportMetric(median(times[0])/median(times[i]), name+"/"+pages[i].name)
		}
	}
	b.ReportMetric(0, "ns/op")
}

// timeToReady gives the milliseconds to data-ready on a first visit, and on three more, each in
// a new tab. kept is a script that tells when the offline copy is made.
func timeToReady(b *testing.B, handler http.Handler, kept string) (cold float64, warm []float64) {
	visit := &scoped{TB: b}
	defer visit.end()
	address, _ := serveThrough(visit, handler, 10_000_000)
	stopwatch := pagetest.Before(`new MutationObserver(() => { window.readyAt ??= performance.now(); })
		.observe(document, { subtree: true, attributeFilter: ["data-ready"] })`)
	load := func(page *pagetest.Page) float64 {
		if err := (proto.EmulationSetCPUThrottlingRate{Rate: 4}).Call(page.Rod); err != nil {
			b.Fatal(err)
		}
		if err := page.Rod.Navigate(address); err != nil {
			b.Fatal(err)
		}
		// One wait in the page, since polling would take from its time.
		readyAt := page.Eval(`async () => { while (!window.readyAt) await new Promise((done) => setTimeout(done, 250)); return readyAt; }`).Num()
		page.WaitFor(kept)
		proto.EmulationSetCPUThrottlingRate{Rate: 1}.Call(page.Rod)
		page.Go("about:blank")
		return readyAt
	}
	page := pagetest.Open(visit, "about:blank", pagetest.OwnBrowser(), stopwatch)
	cold = load(page)
	for range 3 {
		warm = append(warm, load(page.NewTab("about:blank")))
	}
	return cold, warm
}

// scoped runs its cleanups early, so that one round's browser does not slow the next.
type scoped struct {
	testing.TB
	cleanups []func()
}

func (s *scoped) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

func (s *scoped) end() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}
