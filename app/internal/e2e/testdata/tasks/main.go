// Tasks is a page that lets a test start and cancel tasks, and crash the app.
package main

import (
	"fmt"
	"strconv"
	"syscall/js"
	"time"

	"magicsquare/app/internal/worker"
)

func busy(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
	}
}

var jobs = map[string]worker.Job{
	// count reports the odd numbers up to its request, and where it runs.
	"count": worker.Define("count", func(request []byte) worker.Task {
		last, _ := strconv.Atoi(string(request))
		place := map[bool]string{true: "page", false: "worker"}[js.Global().Get("document").Truthy()]
		n := 0
		return worker.StepFunc(func() ([]byte, bool) {
			busy(5 * time.Millisecond)
			if n++; n%2 == 0 {
				return nil, n == last
			}
			return fmt.Append(nil, place, n), n == last
		})
	}),
	"panic": worker.Define("panic", func([]byte) worker.Task { panic("on purpose") }),
	"stuck": worker.Define("stuck", func([]byte) worker.Task {
		calls := 0
		return worker.StepFunc(func() ([]byte, bool) {
			if calls++; calls > 1 {
				busy(time.Hour)
			}
			return []byte("stuck"), false
		})
	}),
}

func main() {
	worker.Serve()
	js.Global().Set("start", js.FuncOf(func(_ js.Value, args []js.Value) any {
		log := js.Global().Get("Array").New()
		cancel := jobs[args[0].String()].Start([]byte(args[1].String()),
			func(report []byte, done bool) { log.Call("push", fmt.Sprintf("%s:%t", report, done)) },
			func(err error) { log.Call("push", err.Error()) })
		return map[string]any{"log": log, "cancel": js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })}
	}))
	js.Global().Set("crash", js.FuncOf(func(js.Value, []js.Value) any { panic("on purpose") }))
	js.Global().Get("magicBoot").Call("ready")
	select {}
}
