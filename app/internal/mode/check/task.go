package check

import (
	"maps"
	"strings"

	"magicsquare/app/internal/activity/quiz"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// A Task is the person's own cells, set for others to do.
type Task struct {
	Link link.Link       // Practice's keys, or none if they make no task
	Told []phrase.Phrase // what it is, or why there is none
}

// SetAsTask makes the task. A full grid is to be judged by its products if those are on show.
func (s State) SetAsTask(products bool) State {
	if s = s.Asked(Puzzle); s.Sheet.Full() && products && s.Completion.Problem == nil {
		s.Completion.Task = s.ownTask(solve.Rule{Product: true})
	}
	return s
}

func (s State) written() link.Written {
	powers := s.Sheet.Powers()
	maps.DeleteFunc(powers, func(c magic.Cell, _ notation.Power) bool { return s.Sheet.Entry(c).Source != Own })
	return link.Written{Grid: s.Sheet.clues(), Powers: powers, Style: s.style()}
}

func taskOf(l link.Link, told ...phrase.Phrase) Task {
	if fitting(l).Empty() {
		return Task{Told: []phrase.Phrase{phrase.Of("check.puzzle.too-long")}}
	}
	return Task{l, told}
}

// ownTask is for a grid that is full, or has letters to work with.
func (s State) ownTask(rule solve.Rule) Task {
	own, why := quiz.NewOwn(s.written(), rule)
	if why != nil {
		return Task{Told: []phrase.Phrase{phrase.Of("check.puzzle.refused"), why}}
	}
	told := []phrase.Phrase{func(lang words.Lang) string { return lang.Say("check.puzzle.task", "task", own.Title(lang)) }}
	if added := strings.Split(string(own.Added()), ""); len(added) > 0 {
		told = append(told, func(lang words.Lang) string {
			return lang.Say("check.puzzle.added", "count", len(added), "letters", lang.List(added))
		})
		if kind := rule.Numbers.Kind(); kind != solve.KindUnset && kind != solve.KindAny {
			told = append(told, phrase.Of("letters.rule-aside"))
		}
	}
	return taskOf(own.Link(), told...)
}

// unfinishedTask needs the solver's answer.
func (s State) unfinishedTask() Task {
	a, written := s.Completion.Answer, s.written()
	if a.Status != solve.Solved {
		return Task{Told: []phrase.Phrase{phrase.Of("check.puzzle.none")}}
	}
	if rule, _ := s.Rule.Parse(); s.Sheet.HasLetters() && !a.Named {
		return s.ownTask(rule)
	}
	written.Grid = algebra.GridOf(s.Sheet.Only(Own)) // letters that only name blanks go
	l, key := withRule(link.Link{}.With(link.Grid, written.Text()), s.ruleUsed(), s.style()), "check.puzzle.unsure"
	switch {
	case a.Infinite:
		key = "check.puzzle.infinite"
	case a.Several():
		key = "check.puzzle.several"
	case a.Exact:
		return taskOf(l, phrase.Of("check.puzzle.one"), a.RuleUsed.Phrase())
	}
	return taskOf(l, phrase.Of(key), phrase.Of("check.puzzle.any"), a.RuleUsed.Phrase())
}
