package bundle

import (
	"errors"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"
)

// SingleFile assembles the single file from what the running page already has,
// so it works offline and from a single file too. The file opens on preset, a
// link such as "n=6&step=3". done is called later, outside go-app's events.
func SingleFile(preset string, done func(file []byte, err error)) {
	goapp.Window().Get("magicBoot").Call("parts").Then(func(parts goapp.Value) {
		if problem := parts.Get("error"); problem.Truthy() {
			done(nil, errors.New(problem.String()))
			return
		}
		wasm := make([]byte, parts.Get("wasm").Length())
		goapp.CopyBytesToGo(wasm, parts.Get("wasm"))
		text := func(name string) string { return parts.Get(name).String() }
		done(Parts{text("title"), text("icon"), text("style"), text("script"), text("body"), wasm}.Page(preset), nil)
	})
}
