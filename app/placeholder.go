package app

// Delete this file once the real Run and Prerender exist.

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type placeholder struct{ app.Compo }

func (*placeholder) OnMount(app.Context) { app.Window().Get("magicBoot").Call("ready") }
func (*placeholder) Render() app.UI      { return app.Main() }

// Run starts the page.
func Run() {
	app.RouteWithRegexp(".*", &placeholder{})
	app.RunWhenOnBrowser()
}

// Prerender returns the page as it is before the start.
func Prerender() string { return "<main></main>" }
