package puzzles

import (
	"slices"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// Own is a teacher's grid that is full or has letters, as the task that it makes.
type Own struct {
	made  *puzzle.Puzzle
	given *notation.Written
}

// NewOwn sets a grid under the sum and the product of a rule, or says why it makes no task.
func NewOwn(given *notation.Written, rule solve.Rule) (Own, phrase.Phrase) {
	p, err := puzzle.Of(given, rule)
	if err != nil {
		return Own{}, func(lang words.Lang) string { return lang.PuzzleError(err) }
	}
	if slices.ContainsFunc(newQuestion(p, nil, nil).answers(), func(x algebra.Expr) bool { return len(x.Text(given.Style)) > notation.MaxDigits }) {
		return Own{}, phrase.Of("link.why.long-answers", "limit", notation.MaxDigits)
	}
	return Own{p, given}, nil
}

// lastRead spares the algebra of a link that is read again, as a plan's links are at each change of it.
var lastRead = map[string]Own{}

func readOwn(task puzzle.Task, l link.Link) (activity.Item, []link.Fault) {
	key := string(task) + l.Only(link.Kind, link.Sum, link.Grid).String()
	o, known := lastRead[key]
	if known {
		return o, nil
	}
	given := puzzle.Puzzle{Clues: &notation.Written{}}
	faults := l.Read(
		link.Products(&given.Rule.Product),
		link.Field{Key: link.Sum, Read: func(text string) phrase.Phrase { return readSum(&given, text) }},
		link.Field{Key: link.Grid, Read: func(text string) (why phrase.Phrase) {
			if why = readClues(&given, text); why != nil {
				return why
			}
			if o, why = NewOwn(given.Clues, given.Rule); why == nil && o.made.Task != task {
				return phrase.Of("link.why.task", "task", string(o.made.Task))
			}
			return why
		}})
	if faults != nil {
		return nil, faults
	}
	if len(lastRead) > activity.MaxActivities {
		clear(lastRead)
	}
	lastRead[key] = o
	return o, nil
}

// Link implements activity.Item.
func (o Own) Link() link.Link {
	rule := o.made.Rule
	rule.Numbers = solve.Numbers{} // they are always any
	return link.Link{}.With(link.Task, string(o.made.Task)).With(link.Grid, link.GridText(o.given, o.given.Style)).WithRule(rule, o.given.Style)
}

// Title implements activity.Item.
func (o Own) Title(lang words.Lang) string {
	return lang.Say("practice.title.own", "task", lang.PuzzleName(o.made), "n", o.given.Order())
}

// Added lists the letters that were put in blanks, so that there is one answer.
func (o Own) Added() []rune {
	given := o.given.Expressions().Letters()
	return slices.DeleteFunc(o.made.Clues.Expressions().Letters(), func(letter rune) bool { return slices.Contains(given, letter) })
}

// Count implements activity.Item.
func (o Own) Count() int { return 1 }

// Blueprints implements activity.Item.
func (o Own) Blueprints(versions int) job.Step[activity.Blueprint] {
	return activity.Repeated(blueprintOf(o, o.made, nil), versions)
}

// Another implements activity.Item.
func (o Own) Another() (link.Link, phrase.Phrase) {
	like := recipe.Default()
	like.Task, like.Order = o.made.Task, min(max(o.given.Order(), puzzle.MinOrder), puzzle.MaxOrder)
	return like.Another()
}
