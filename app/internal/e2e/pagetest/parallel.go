package pagetest

import (
	"flag"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod"
)

// The whole suite runs several tests at a time, each with a browser to itself, since a browser has one clipboard.
// Tests chosen with -run go one at a time.
var (
	browsers     sync.Map // of the tests that run beside others, by name
	idleBrowsers = make(chan *rod.Browser, 256)
)

// runBesideOthers is called whenever a test asks for something shared.
func runBesideOthers(tb testing.TB) {
	t, isTest := tb.(*testing.T)
	if !isTest || strings.Contains(t.Name(), "/") || flag.Lookup("test.run").Value.String() != "" {
		return
	}
	var taken *rod.Browser
	take := sync.OnceValues(func() (_ *rod.Browser, err error) {
		select {
		case taken = <-idleBrowsers:
		default:
			taken, err = lastingBrowser()
		}
		return taken, err
	})
	if _, known := browsers.LoadOrStore(t.Name(), take); known {
		return
	}
	t.Cleanup(func() {
		if taken != nil {
			idleBrowsers <- taken
		}
	})
	t.Parallel()
}

func lastingBrowser() (*rod.Browser, error) {
	browser, stop, err := launch()
	if err == nil {
		onExit(stop)
	}
	return browser, err
}

var sharedBrowser = sync.OnceValues(lastingBrowser)

// browserFor returns a browser that no other test is using.
func browserFor(t testing.TB) (*rod.Browser, error) {
	test, _, _ := strings.Cut(t.Name(), "/")
	if take, found := browsers.Load(test); found {
		return take.(func() (*rod.Browser, error))()
	}
	return sharedBrowser()
}
