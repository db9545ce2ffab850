package fill

import (
	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/quiz"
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
		if r.Kind == puzzle.Powers { // they are written and explained by their exponents
			return quiz.Item{Recipe: r}, faults
		}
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
	if link.Parse(task.Link).Get(link.Grid) == "" {
		return quiz.Open(task)
	}
	sheet := sheetOf(task)
	p := sheet.Puzzles[0]
	p.title, p.easy = sheet.Title, sheet.Graded && sheet.Level == puzzle.Easy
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
// The grids would not tell the settings of a recipe that is not Basic, which keeps its seed.
func (g generated) Pinned(tasks []activity.Task) activity.Item {
	if !g.Basic() {
		return g
	}
	sheet := Sheet{Recipe: g.Recipe, Graded: true}
	for _, task := range tasks {
		sheet.Puzzles = append(sheet.Puzzles, sheetOf(task).Puzzles...)
	}
	return sheet
}
