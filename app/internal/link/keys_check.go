package link

// Keys of Check.
var (
	Filled = define("filled")
	Show   = define("show")
)
