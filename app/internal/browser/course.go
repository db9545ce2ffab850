package browser

import "magicsquare/app/internal/results/scorm"

// CourseAPI returns the course site's API, or nil. It looks in the windows that frame this one,
// then in the one that opened it and those that frame that one.
func CourseAPI() scorm.API {
	for _, window := range []Value{Window(), property(Window(), "opener"), property(property(Window(), "top"), "opener")} {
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
func property(object Value, name string) (found Value) {
	if object != nil {
		Try(func() {
			if value := Window().Get("Reflect").Call("get", object, name); value.Truthy() {
				found = value
			}
		})
	}
	return found
}

func calling(api Value) scorm.API {
	return func(function string, args ...string) (answer string) {
		values := make([]any, len(args))
		for i, arg := range args {
			values[i] = arg
		}
		Try(func() {
			window := Window()
			// Some course sites answer with a boolean or a number.
			if value := window.Get("Reflect").Call("apply", api.Get(function), api, values); !value.IsUndefined() && !value.IsNull() {
				answer = window.Call("String", value).String()
			}
		})
		return answer
	}
}
