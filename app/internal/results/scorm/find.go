package scorm

import "magicsquare/app/internal/browser"

// Find returns the course site's API, or nil. It looks in the windows that frame this one,
// then in the one that opened it and those that frame that one.
func Find() API {
	for _, window := range []browser.Value{browser.Window(), property(browser.Window(), "opener"), property(property(browser.Window(), "top"), "opener")} {
		const deepest = 50 // the top window is its own parent
		for depth := 0; depth < deepest && window != nil; depth++ {
			if api := property(window, "API"); property(api, "LMSInitialize") != nil {
				return calling(api)
			}
			window = property(window, "parent")
		}
	}
	return nil
}

// property returns nil for what is absent, or in a window of another origin. Reading that
// throws, and Go can recover only from what a call throws.
func property(object browser.Value, name string) (found browser.Value) {
	if object != nil {
		browser.Try(func() {
			if value := browser.Window().Get("Reflect").Call("get", object, name); value.Truthy() {
				found = value
			}
		})
	}
	return found
}

func calling(api browser.Value) API {
	return func(function string, args ...string) (answer string) {
		values := make([]any, len(args))
		for i, arg := range args {
			values[i] = arg
		}
		browser.Try(func() {
			window := browser.Window()
			// Some course sites answer with a boolean or a number.
			if value := window.Get("Reflect").Call("apply", api.Get(function), api, values); !value.IsUndefined() && !value.IsNull() {
				answer = window.Call("String", value).String()
			}
		})
		return answer
	}
}
