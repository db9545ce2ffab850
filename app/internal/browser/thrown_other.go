//go:build !js

package browser

func isThrown(any) bool { return false }

// TellHost does nothing outside a browser.
func TellHost(map[string]any) {}
