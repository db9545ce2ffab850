package bundle

import (
	"errors"

	"magicsquare/app/internal/browser"
)

// SingleFile assembles the single file from what the running page already has,
// so it works offline and from a single file too. The file opens on preset, a
// link such as "n=6&step=3". done is called later, outside go-app's events.
func SingleFile(preset string, done func(file []byte, err error)) {
	browser.Boot().Call("parts").Then(func(parts browser.Value) {
		if problem := parts.Get("error"); problem.Truthy() {
			done(nil, errors.New(problem.String()))
			return
		}
		text := func(name string) string { return parts.Get(name).String() }
		done(Parts{text("title"), text("icon"), text("style"), text("script"), text("body"), browser.GoBytes(parts.Get("wasm"))}.Page(preset), nil)
	})
}
