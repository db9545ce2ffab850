package byhand

import (
	"slices"

	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// help is how much the learner has been told about the move under way.
type help int

const (
	unaided help = iota
	toldRule
	toldHint
)

// NextHelp ends the catalogue key that names what Helped will give.
func (e Exercise) NextHelp() string { return [...]string{"rule", "hint", "move"}[e.help] }

// Helped gives what a wrong move would: the rule, then a hint, then the move.
func (e Exercise) Helped() Exercise {
	if e.Finished() {
		return e
	}
	i := e.pending()[0]
	if len(e.tapped) > 0 {
		i = e.begun()
	} else if e.help > unaided {
		i = e.aim
	}
	return e.helping(i, "byhand.missed."+e.lesson.Steps[i].Rule, false)
}

// Skipped gives the move at once, at the same cost as any other help.
func (e Exercise) Skipped() Exercise {
	for made := len(e.made); !e.Finished() && len(e.made) == made; {
		e = e.Helped()
	}
	return e
}

// missing answers a wrong move, made in a cell unless that is nil, when step i was to be made.
func (e Exercise) missing(i int, ruleKey string, at *magic.Cell) Exercise {
	e.misses = min(e.misses+1, mostMisses)
	if e = e.helping(i, ruleKey, true); e.help != unaided {
		e.wrong = at
	}
	return e
}

func (e Exercise) helping(i int, ruleKey string, missed bool) Exercise {
	if e.help > unaided && len(e.tapped) == 0 && e.lesson.Steps[i].Action == magic.Mark {
		i = e.aim // the rule, the hint and the move are about one block
	}
	step, key := e.lesson.Steps[i], ruleKey
	switch {
	case e.help == toldHint:
		return e.answering(i, "byhand.shown", phrase.Help)
	case e.help == toldRule && isConstant(step):
		key = "byhand.hint.constant"
	case e.help == toldRule && step.Action == magic.Mark && placeOf(step).Rows*placeOf(step).Cols == 1:
		key = "byhand.hint.mark.cell"
	case e.help == toldRule && step.Action == magic.Swap && slices.Contains(e.tapped, step.Other):
		key = "byhand.hint.swap.up"
	case e.help == toldRule:
		key = "byhand.hint." + map[magic.Action]string{magic.Write: "write", magic.Mark: "mark", magic.Swap: "swap"}[step.Action]
	}
	e.help, e.aim, e.wrong, e.mood = e.help+1, i, nil, phrase.Help
	if missed {
		e.mood = phrase.Wrong
	}
	facts := e.facts(step)
	e.message = func(lang words.Lang) string {
		text := lang.Say(key, facts...)
		if step.Label != "" && lang.Has(key+".labelled") {
			text = lang.Say(key+".labelled", facts...)
		}
		if missed {
			return lang.Say("byhand.wrong", "help", text)
		}
		return text
	}
	return e
}

// shown reports whether the learner has applied a rule unaided often enough: once if the
// lesson seldom uses it, and up to three times if it does so all along.
func (e Exercise) shown(rule string) bool {
	uses, right := 0, 0
	for _, step := range e.lesson.Steps {
		if step.Rule == rule {
			uses++
		}
	}
	for _, i := range e.firstTime {
		if e.lesson.Steps[i].Rule == rule {
			right++
		}
	}
	return right >= min(1+uses/8, 3)
}

// CanCarryOn reports whether the next move follows a rule that the learner has shown, and is not one that they missed.
func (e Exercise) CanCarryOn() bool {
	return !e.Finished() && e.help == unaided && e.shown(e.next().Rule)
}

// CarriedOn makes the moves of this phase, up to the first whose rule the learner has yet to show.
func (e Exercise) CarriedOn() Exercise {
	if e.Finished() {
		return e
	}
	if !e.CanCarryOn() {
		return e.remarking("byhand.carry-on.when")
	}
	count, phase := 0, e.next().Phase
	for ; e.CanCarryOn() && e.next().Phase == phase; count++ {
		e = e.making(e.pending()[0])
	}
	key := "byhand.carried-on"
	if !e.Finished() && e.next().Phase == phase {
		key = "byhand.stopped"
	}
	e.message, e.mood = func(lang words.Lang) string { return lang.Say(key, "count", count) }, phrase.Help
	return e
}
