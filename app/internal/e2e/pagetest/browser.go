package pagetest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
)

// PlainHost is a name that the test browser resolves to this machine. Unlike
// localhost it is not a secure context, like a school's server on plain http.
const PlainHost = "school.test"

var sharedBrowser = shared(func() (*rod.Browser, error) {
	browser, stop, err := launch()
	if err == nil {
		onExit(stop)
	}
	return browser, err
})

func findChrome() (string, error) {
	if path := os.Getenv("CHROME"); path != "" {
		return path, nil
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("the browser tests need Chrome or Chromium: install one, or set CHROME to its path")
}

// launch talks to Chrome through a pipe, so that Chrome exits however the tests end.
func launch(flags ...string) (browser *rod.Browser, stop func(), err error) {
	path, err := findChrome()
	if err != nil {
		return nil, nil, err
	}
	profile, err := os.MkdirTemp(scratch, "profile")
	if err != nil {
		return nil, nil, err
	}
	flags = append(flags, "--headless", "--remote-debugging-pipe", "--user-data-dir="+profile,
		"--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run", "--no-proxy-server", "--no-startup-window",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-extensions",
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--disable-backgrounding-occluded-windows",
		"--host-resolver-rules=MAP "+PlainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
		// Frames stay in their page's process, where one session sees them all.
		"--disable-site-isolation-trials", "--disable-features=IsolateSandboxedIframes,Translate,HttpsUpgrades,"+
			// Even headless, each window would load these parts of the browser's own frame as web pages.
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI")
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chrome refuses to run as root otherwise
	}
	chromeIn, requests, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	defer chromeIn.Close()
	answers, chromeOut, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	chrome := exec.Command(path, flags...)
	chrome.ExtraFiles = []*os.File{chromeIn, chromeOut}
	err = chrome.Start()
	chromeOut.Close()
	if err != nil {
		return nil, nil, fmt.Errorf("starting %s: %w", path, err)
	}
	stop = func() {
		requests.Close()
		defer time.AfterFunc(10*time.Second, func() { chrome.Process.Kill() }).Stop()
		chrome.Wait()
	}
	browser = rod.New().Client(cdp.New().Start(pipe{requests, bufio.NewReader(answers)})).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		stop()
		return nil, nil, fmt.Errorf("%s did not start: %w", path, err)
	}
	return browser, stop, nil
}

// A pipe carries DevTools messages, each ended by a zero byte.
type pipe struct {
	out *os.File
	in  *bufio.Reader
}

func (p pipe) Send(message []byte) error {
	_, err := p.out.Write(append(message, 0))
	return err
}

func (p pipe) Read() ([]byte, error) {
	message, err := p.in.ReadBytes(0)
	return bytes.TrimSuffix(message, []byte{0}), err
}
