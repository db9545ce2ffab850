package link

// Keys of Practice, and of a package for a course site.
var (
	LiveSums = define("totals")
	Work     = define("work")
	Scorm    = define("scorm")
)
