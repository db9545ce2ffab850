// Tasks is a page that lets a test start and cancel tasks, and crash the app.
package main

import (
	"fmt"
	"strconv"
	"syscall/js"
	"time"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/job"
)

func busy(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
	}
}

type platform struct{}

func (platform) After(delay time.Duration, f func()) func() { return browser.After(delay, f) }

func (platform) Work(name string, request []byte, listen func([]byte, bool, error)) func() {
	return browser.Work(name, request, listen)
}

var jobs = map[string]job.Job[string, string]{
	// count reports the odd numbers up to its request, and where it runs.
	"count": job.Define("count", func(request string) job.Step[string] {
		last, _ := strconv.Atoi(request)
		place := map[bool]string{true: "page", false: "worker"}[js.Global().Get("document").Truthy()]
		n := 0
		return func() (*string, bool, error) {
			busy(5 * time.Millisecond)
			if n++; n%2 == 0 {
				return nil, n == last, nil
			}
			return new(fmt.Sprint(place, n)), n == last, nil
		}
	}),
	"panic": job.Define("panic", func(string) job.Step[string] { panic("on purpose") }),
	"stuck": job.Define("stuck", func(string) job.Step[string] {
		calls := 0
		return func() (*string, bool, error) {
			if calls++; calls > 1 {
				busy(time.Hour)
			}
			return new("stuck"), false, nil
		}
	}),
}

func main() {
	browser.ServeJobs()
	js.Global().Set("start", js.FuncOf(func(_ js.Value, args []js.Value) any {
		log, runner := js.Global().Get("Array").New(), &job.Runner{Platform: platform{}}
		jobs[args[0].String()].Start(runner, args[1].String(),
			func(report string, done bool) { log.Call("push", fmt.Sprintf("%s:%t", report, done)) },
			func(err error) { log.Call("push", err.Error()) })
		return map[string]any{"log": log, "cancel": js.FuncOf(func(js.Value, []js.Value) any { runner.Stop(); return nil })}
	}))
	js.Global().Set("crash", js.FuncOf(func(js.Value, []js.Value) any { panic("on purpose") }))
	js.Global().Get("magicBoot").Call("ready")
	select {}
}
