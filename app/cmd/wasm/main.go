// Wasm is the browser's entry point.
package main

import (
	"magicsquare/app"
	"magicsquare/app/internal/browser"
)

func main() {
	browser.ServeJobs()
	app.Run()
}
