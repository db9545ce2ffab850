package quiz

import (
	"errors"
	"slices"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/recipe"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/text/typed"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// Own is a teacher's grid that is full or has letters, as the task that it makes.
type Own struct {
	Attempt // untouched
	given   link.Written
}

// NewOwn sets a grid under the sum and the product of a rule, or says why it makes no task.
func NewOwn(given link.Written, rule solve.Rule) (Own, phrase.Phrase) {
	p, err := puzzle.Of(given.Grid, given.Powers, rule)
	if _, isPuzzles := errors.AsType[*puzzle.Error](err); isPuzzles {
		return Own{}, func(lang words.Lang) string { return lang.PuzzleError(err) }
	} else if err != nil {
		return Own{}, func(lang words.Lang) string { return lang.RuleError(err) }
	}
	p.Style = given.Style
	o := Own{given: given, Attempt: newAttempt(p, func(lang words.Lang) string {
		return lang.Say("practice.title.own", "task", lang.PuzzleName(p), "n", given.Order())
	})}
	if o.longest > notation.MaxDigits {
		return Own{}, phrase.Of("link.why.long-answers", "limit", notation.MaxDigits)
	}
	return o, nil
}

func readOwn(task puzzle.Task, l link.Link) (activity.Item, []link.Fault) {
	var o Own
	var rule solve.Rule
	var style magic.Style
	faults := l.Read(
		link.Switch(link.Kind, &rule.Product, string(puzzle.Products), string(puzzle.Normal)),
		link.Field{Key: link.Sum, Read: func(text string) phrase.Phrase {
			sum, written, err := typed.Number(typed.AsInLinks, text)
			if err != nil {
				return typed.Refusal(err, nil)
			}
			rule.Sum, style = &sum, written
			return nil
		}},
		link.Field{Key: link.Grid, Read: func(text string) phrase.Phrase {
			given, why := link.ParseWritten(text, activity.MaxOrder)
			if given.Style = max(given.Style, style); why != nil {
				return why
			}
			if o, why = NewOwn(given, rule); why == nil && o.Task != task {
				return phrase.Of("link.why.task", "task", string(o.Task))
			}
			return why
		}})
	if faults != nil {
		return nil, faults
	}
	return o, nil
}

// Link implements activity.Item.
func (o Own) Link() link.Link {
	l := link.Link{}.With(link.Task, string(o.Task)).With(link.Grid, o.given.Text())
	if o.Rule.Sum != nil {
		l = l.With(link.Sum, o.Rule.Sum.Text(o.Style))
	}
	if o.Rule.Product {
		l = l.With(link.Kind, string(puzzle.Products))
	}
	return l
}

// Added lists the letters that were put in blanks, so that there is one answer.
func (o Own) Added() []rune {
	return slices.DeleteFunc(o.shown.Letters(), func(letter rune) bool { return slices.Contains(o.given.Letters(), letter) })
}

// Count implements activity.Item.
func (o Own) Count() int { return 1 }

// Tasks implements activity.Item.
func (o Own) Tasks(versions int) job.Step[activity.Task] {
	return activity.Repeated(o.Link(), versions)
}

// Another implements activity.Item.
func (o Own) Another() (link.Link, phrase.Phrase) {
	like := recipe.Default()
	like.Task, like.Order = o.Task, min(max(o.order(), puzzle.MinOrder), puzzle.MaxOrder)
	return like.Another()
}
