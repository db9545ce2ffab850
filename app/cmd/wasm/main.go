// Wasm is the browser's entry point.
package main

import "magicsquare/app"

func main() {
	app.Run()
}
