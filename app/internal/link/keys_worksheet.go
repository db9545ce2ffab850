package link

// Keys of Worksheet.
var (
	SheetVersions  = define("versions")
	SheetTitle     = define("title")
	SheetPaper     = define("paper")
	SheetAnswers   = define("answers")
	SheetGenerator = define("gen")
)
