package app

import (
	byhandview "magicsquare/app/internal/activity/byhand/view"
	fillview "magicsquare/app/internal/activity/fill/view"
	quizview "magicsquare/app/internal/activity/quiz/view"
	activityview "magicsquare/app/internal/activity/view"
	watchview "magicsquare/app/internal/activity/watch/view"
	buildview "magicsquare/app/internal/mode/build/view"
	checkview "magicsquare/app/internal/mode/check/view"
	classview "magicsquare/app/internal/mode/class/view"
	practiceview "magicsquare/app/internal/mode/practice/view"
	"magicsquare/app/internal/ui"
	"magicsquare/magic/puzzle"
)

// modes lists the screens in the order of their tabs.
var modes = []ui.Mode{
	{Name: "build", New: buildview.New},
	{Name: "check", New: checkview.New},
	{Name: "practice", New: practiceview.New(activities)},
	{Name: "class", New: classview.New(activities)},
}

// activities lists the kinds of activity in the order of their menus.
var activities = activityview.NewKinds(
	fillview.Kind,
	quizview.Kind(puzzle.Judge),
	quizview.Kind(puzzle.Mend),
	quizview.Kind(puzzle.Letters),
	quizview.Kind(puzzle.Unknown),
	byhandview.Kind,
	watchview.Kind,
)
