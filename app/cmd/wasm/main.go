// Wasm is the browser's entry point.
package main

import (
	"magicsquare/app"
	"magicsquare/app/internal/worker"
)

func main() {
	worker.Serve()
	app.Run()
}
