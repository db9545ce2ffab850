package browser

import "syscall/js"

// isThrown tells a JavaScript exception from a fault of ours, which must not be hidden.
func isThrown(problem any) bool {
	_, ok := problem.(js.Error)
	return ok
}

// TellHost posts a message to the page that frames this one. Messages hold
// nothing private, and any site may embed the page, so any origin may get them.
func TellHost(message map[string]any) {
	if Framed() {
		// A method of a cross-origin window is reached through Reflect: a plain call would read its other properties.
		parent := js.Global().Get("parent")
		reflect := js.Global().Get("Reflect")
		reflect.Call("apply", reflect.Call("get", parent, "postMessage"), parent, []any{message, "*"})
	}
}
