package quiz

import (
	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// own is a teacher's full grid, set to be judged.
type own struct {
	grid  *magic.Grid
	style magic.Style
}

// ToJudge returns the link that sets a grid, which is empty unless the grid is full and of a puzzle's order.
func ToJudge(t magic.Table, style magic.Style) link.Link {
	if t.Order() < puzzle.MinOrder || t.Order() > puzzle.MaxOrder || magic.GridOf(t).Blanks() > 0 {
		return link.Link{}
	}
	return link.Link{}.With(link.Task, string(puzzle.Judge)).With(link.Grid, link.GridText(t, style))
}

func readOwn(l link.Link) (activity.Item, []link.Fault) {
	var o own
	if faults := l.Read(link.Field{Key: link.Grid, Read: func(text string) (why phrase.Phrase) {
		if o.grid, o.style, why = link.ParseGrid(text, puzzle.MaxOrder); why == nil && o.Link().Empty() {
			return phrase.Of("link.why.judge", "least", puzzle.MinOrder)
		}
		return why
	}}); faults != nil {
		return nil, faults
	}
	return o, nil
}

func (o own) Link() link.Link { return ToJudge(o.grid, o.style) }

func (o own) Title(lang words.Lang) string {
	return lang.Say("practice.title.own", "task", lang.PuzzleTask(puzzle.Judge), "n", o.grid.Order())
}

func (o own) Count() int { return 1 }

func (o own) Tasks(versions int) job.Step[activity.Task] {
	return activity.Repeated(o.Link(), versions)
}

func (o own) Another() (link.Link, phrase.Phrase) {
	like := recipe.Default()
	like.Task, like.Order = puzzle.Judge, o.grid.Order()
	return like.Another()
}

func (o own) open() activity.Activity {
	return newAttempt(&puzzle.Puzzle{Task: puzzle.Judge, Clues: o.grid, Solution: o.grid, Style: o.style, Rule: solve.Rule{Numbers: solve.Any()}}, o.Title)
}
