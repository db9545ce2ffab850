package fill

import (
	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// Kind sets puzzles from a recipe, or from the grids that a link spells out.
var Kind = &activity.Kind{Name: activity.Fill, Noun: "puzzle", Read: read, Open: open}

var (
	_ activity.Item     = Sheet{}
	_ activity.Pinner   = generated{}
	_ activity.Activity = Attempt{}
)

func read(l link.Link) (activity.Item, []link.Fault) {
	if l.Get(link.Grid) == "" {
		r, faults := recipe.Read(l)
		return generated{r}, faults
	}
	sheet, faults := ReadSheet(l)
	if faults != nil {
		return nil, faults
	}
	return sheet, nil
}

func sheetOf(task activity.Task) Sheet {
	sheet, _ := ReadSheet(link.Parse(task.Link))
	return sheet
}

func open(task activity.Task) activity.Activity {
	sheet := sheetOf(task)
	p := sheet.Puzzles[0]
	p.title = sheet.Title
	p.learn(task.Answer)
	return newAttempt(p)
}

// generated is puzzles that are yet to be made.
type generated struct{ recipe.Recipe }

func (g generated) Title(lang words.Lang) string {
	return lang.Say("practice.title.graded", "count", g.Puzzles, "n", g.Order, "level", g.LevelIn(lang))
}

func (g generated) Tasks(versions int) job.Step[activity.Task] {
	return g.Making(versions, func(made *puzzle.Puzzle) activity.Task {
		p := &Puzzle{Clues: made.Clues, Rule: made.Rule, Style: made.Style, solution: made.Solution, unique: true, sumIsSure: true}
		return Sheet{Recipe: g.Recipe, Graded: true}.task(p, made.Level)
	})
}

// Pinned spells the puzzles out, so that their address gives them in any release, and at once.
func (g generated) Pinned(tasks []activity.Task) activity.Item {
	sheet := Sheet{Recipe: g.Recipe, Graded: true}
	for _, task := range tasks {
		sheet.Puzzles = append(sheet.Puzzles, sheetOf(task).Puzzles...)
	}
	return sheet
}
