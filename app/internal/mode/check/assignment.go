package check

import (
	"strings"

	"magicsquare/app/internal/activity/puzzles"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// An Assignment is the person's own cells, set for others to do.
type Assignment struct {
	Link link.Link       // Practice's keys, or none if they make no task
	Told []phrase.Phrase // what it is, or why there is none
}

func (s State) clues() *notation.Written {
	clues := s.Grid.Written(Own)
	clues.Style = s.style()
	return clues
}

func assignmentOf(l link.Link, told ...phrase.Phrase) Assignment {
	if fitting(l).Empty() {
		return Assignment{Told: []phrase.Phrase{phrase.Of("check.puzzle.too-long")}}
	}
	return Assignment{l, told}
}

// ownAssignment is for a grid that is full, or has letters to work with.
func (s State) ownAssignment(rule solve.Rule) Assignment {
	own, why := puzzles.NewOwn(s.clues(), rule)
	if why != nil {
		return Assignment{Told: []phrase.Phrase{phrase.Of("check.puzzle.refused"), why}}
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
	return assignmentOf(own.Link(), told...)
}

// unfinishedAssignment needs the solver's answer.
func (s State) unfinishedAssignment() Assignment {
	a, clues := s.Completion.Answer, s.clues()
	if a.Status != solve.Solved {
		return Assignment{Told: []phrase.Phrase{phrase.Of("check.puzzle.none")}}
	}
	if rule, _ := s.Rule.Parse(); clues.HasLetters() && !a.Named || rule.SumInLetters != nil {
		return s.ownAssignment(rule)
	}
	for c, e := range clues.Formulas() {
		if e.HasLetters() { // it only names a blank
			clues.Clear(c)
		}
	}
	l, key := link.Link{}.With(link.Grid, link.GridText(clues, clues.Style)).WithRule(s.ruleUsed(), clues.Style), "check.puzzle.unsure"
	switch {
	case a.Infinite:
		key = "check.puzzle.infinite"
	case a.Several():
		key = "check.puzzle.several"
	case a.Exact:
		return assignmentOf(l, phrase.Of("check.puzzle.one"), a.RuleUsed.Phrase())
	}
	return assignmentOf(l, phrase.Of(key), phrase.Of("check.puzzle.any"), a.RuleUsed.Phrase())
}
