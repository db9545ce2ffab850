package pagetest

import (
	"context"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// A Page is a tab, or a frame inside one. Its methods end the test when they fail.
type Page struct {
	// Rod is there for what the methods do not cover.
	Rod *rod.Page

	t         testing.TB
	browser   *rod.Browser
	settings  settings
	watch     *watch
	downloads string
	aimed     *aimed // the last place
}

type settings struct {
	width, height         int
	lang, userAgent       string
	dark, still, touch    bool
	noWait, ownBrowser    bool
	flags, scripts, allow []string
}

// An Option changes what Open does.
type Option func(*settings)

// Size sets the window's size in CSS pixels. The default is 1024 by 768.
func Size(width, height int) Option {
	return func(s *settings) { s.width, s.height = width, height }
}

// Lang sets the browser's language. The default is en-GB.
func Lang(tag string) Option { return func(s *settings) { s.lang = tag } }

// UserAgent makes the browser pass for another.
func UserAgent(name string) Option { return func(s *settings) { s.userAgent = name } }

// Dark makes the system prefer dark colours.
func Dark() Option { return func(s *settings) { s.dark = true } }

// ReducedMotion makes the system prefer reduced motion.
func ReducedMotion() Option { return func(s *settings) { s.still = true } }

// Touch gives the device a touch screen, which Tap needs.
func Touch() Option { return func(s *settings) { s.touch = true } }

// NoWait is for a page that will not get data-ready: a host page, or a load that is meant to fail.
func NoWait() Option { return func(s *settings) { s.noWait = true } }

// Before runs a script in every document and frame ahead of the page's own.
func Before(script string) Option { return func(s *settings) { s.scripts = append(s.scripts, script) } }

// Allow lets through the problems and notices whose text contains one of texts. "notice: " is in every notice.
func Allow(texts ...string) Option { return func(s *settings) { s.allow = append(s.allow, texts...) } }

// OwnBrowser starts a browser for this page alone. It has a profile on disk,
// with the caches and the install prompt that a private window lacks.
func OwnBrowser(flags ...string) Option {
	return func(s *settings) { s.ownBrowser, s.flags = true, flags }
}

// Open loads a link such as "#n=6" from our server, or a whole URL, with empty
// storage and caches, and waits until the app answers input.
func Open(t testing.TB, link string, options ...Option) *Page {
	t.Helper()
	s := settings{width: 1024, height: 768, lang: "en-GB"}
	for _, option := range options {
		option(&s)
	}
	p := &Page{t: t, settings: s, downloads: t.TempDir(), aimed: &aimed{}}
	var err error
	if s.ownBrowser {
		var stop func()
		p.browser, stop, err = launch(s.flags...)
		p.must(err)
		t.Cleanup(stop)
	} else {
		p.browser, err = sharedBrowser(t).Incognito()
		p.must(err)
		t.Cleanup(func() { p.browser.Close() })
	}
	p.must(proto.BrowserSetDownloadBehavior{
		Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, BrowserContextID: p.browser.BrowserContextID, DownloadPath: p.downloads,
	}.Call(p.browser))
	p.must(proto.BrowserGrantPermissions{BrowserContextID: p.browser.BrowserContextID, Permissions: []proto.BrowserPermissionType{
		proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
	}}.Call(p.browser))
	return p.NewTab(link)
}

// NewTab opens link in another tab that shares this one's storage and options.
func (p *Page) NewTab(link string) *Page {
	p.t.Helper()
	tab, s := *p, p.settings
	page, err := p.browser.Page(proto.TargetCreateTarget{})
	p.must(err)
	ctx, cancel := context.WithCancel(context.Background())
	tab.Rod = page.Context(ctx)
	tab.watch = startWatch(tab.Rod, s.allow)
	p.t.Cleanup(func() {
		tab.report()
		cancel()
	})

	tab.Resize(s.width, s.height)
	if s.touch {
		p.must(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(page))
	}
	if s.userAgent == "" {
		version, err := p.browser.Version()
		p.must(err)
		s.userAgent = version.UserAgent
	}
	p.must(proto.EmulationSetUserAgentOverride{UserAgent: s.userAgent, AcceptLanguage: s.lang}.Call(page))
	p.must(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))
	p.must(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
		{Name: "prefers-color-scheme", Value: map[bool]string{true: "dark", false: "light"}[s.dark]},
		{Name: "prefers-reduced-motion", Value: map[bool]string{true: "reduce", false: "no-preference"}[s.still]},
	}}.Call(page))
	for _, script := range append([]string{noticeScript}, s.scripts...) {
		_, err := page.EvalOnNewDocument(script)
		p.must(err)
	}
	tab.Go(link)
	return &tab
}

// Resize sets the window's size in CSS pixels.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.must(proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1, Mobile: p.settings.touch}.Call(p.Rod))
}

// Go enters a link as Open takes it in the address bar.
func (p *Page) Go(link string) {
	p.t.Helper()
	if !strings.Contains(strings.SplitN(link, "#", 2)[0], "://") && link != "about:blank" {
		link = URL(p.t) + link
	}
	p.must(p.Rod.Timeout(patience).Navigate(link))
	if link != "about:blank" {
		p.arrive()
	}
}

// Reload reloads the page and waits for the app.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloading(func() { p.Eval(`setTimeout(() => location.reload())`) })
}

// Reloading does something that loads a new document, and waits for the app there.
func (p *Page) Reloading(action func()) {
	p.t.Helper()
	p.Eval(`window.pagetestOld = true`)
	action()
	p.WaitFor(`!window.pagetestOld`)
	p.arrive()
}

// Back presses the browser's Back button.
func (p *Page) Back() { p.t.Helper(); p.travel(-1) }

// Forward presses the browser's Forward button.
func (p *Page) Forward() { p.t.Helper(); p.travel(1) }

func (p *Page) travel(by int) {
	p.t.Helper()
	history, err := proto.PageGetNavigationHistory{}.Call(p.Rod)
	p.must(err)
	target := history.CurrentIndex + by
	if target < 0 || target >= len(history.Entries) || history.Entries[target].URL == "about:blank" {
		p.t.Fatal("the history has no page of ours there")
	}
	p.must(proto.PageNavigateToHistoryEntry{EntryID: history.Entries[target].ID}.Call(p.Rod))
	p.WaitFor(`url => location.href === url`, history.Entries[target].URL)
	p.arrive()
}

func (p *Page) arrive() {
	p.t.Helper()
	if !p.settings.noWait {
		p.WaitReady()
	}
}

// WaitReady waits until the app answers input.
func (p *Page) WaitReady() {
	p.t.Helper()
	p.WaitFor(`document.documentElement.hasAttribute("data-ready")`)
	p.settle()
}

// Frame returns the document of an iframe. Call WaitReady on it if it holds the app.
func (p *Page) Frame(selector string) *Page {
	p.t.Helper()
	frame := *p
	p.until("frame "+selector, func() (err error) {
		element, err := p.Rod.Sleeper(rod.NotFoundSleeper).Element(selector)
		if err != nil {
			return err
		}
		node, err := element.Describe(1, true)
		if err != nil {
			return err
		}
		if node.ContentDocument == nil || node.ContentDocument.DocumentURL == "about:blank" || node.ContentDocument.DocumentURL == "" {
			return errNotYet
		}
		frame.Rod, err = element.Frame()
		return err
	})
	return &frame
}

func (p *Page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
