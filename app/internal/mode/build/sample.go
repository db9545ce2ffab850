package build

import (
	"magicsquare/app/internal/activity/lesson"
	"magicsquare/app/internal/activity/watch"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// Sample pictures a method small, and half way through its lesson: finished squares all look alike.
func Sample(lang words.Lang, method magic.Method) board.Picture {
	p := watch.Player{Lesson: lesson.Of(method, New().NearestOrder(method)), Seed: 1}
	return p.AtStep(p.Last()/2 + 1).Picture(lang)
}
