package link

// Keys of Check.
var (
	Filled = define("filled")
	Lines  = define("lines")
	Show   = define("show")
)
