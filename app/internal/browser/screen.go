package browser

// fullScreenName returns the first of two names that the document has. Safari had only the second before 16.4.
func fullScreenName(of Value, standard, webkit string) string {
	if of.Get(standard).IsUndefined() {
		return webkit
	}
	return standard
}

// CanFillScreen is false on an iPhone, and in a frame that does not allow it.
func CanFillScreen() bool {
	return Document().Get(fullScreenName(Document(), "fullscreenEnabled", "webkitFullscreenEnabled")).Truthy()
}

// ToggleFullScreen must follow a click.
func ToggleFullScreen() {
	if Document().Get(fullScreenName(Document(), "fullscreenElement", "webkitFullscreenElement")).Truthy() {
		Document().Call(fullScreenName(Document(), "exitFullscreen", "webkitExitFullscreen"))
		return
	}
	root := Document().Get("documentElement")
	root.Call(fullScreenName(root, "requestFullscreen", "webkitRequestFullscreen"))
}
