// Package app is the page: go-app components that draw the state of each mode and send it events.
package app

import (
	"cmp"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/link"
)

// Run starts the page in a browser, and does not return.
func Run() {
	goapp.Route(cmp.Or(goapp.Window().URL().Path, "/"), &page{}) // wherever the host has put us
	goapp.RunWhenOnBrowser()
}

// Prerender returns the HTML of the page on its default square, to show until Run has started.
func Prerender() string {
	p := &page{}
	p.start("en")
	p.open(link.Link{})
	return goapp.HTMLString(p)
}
