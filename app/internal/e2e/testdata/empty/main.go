// Empty is a go-app page with nothing in it: the yardstick for the time to data-ready.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type empty struct{ app.Compo }

func (*empty) Render() app.UI { return app.Div() }

func (*empty) OnMount(app.Context) { app.Window().Get("magicBoot").Call("ready") }

func main() {
	app.RouteWithRegexp(".*", &empty{})
	app.RunWhenOnBrowser()
}
