package main

import (
	"fmt"
	"io"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// An answer is what solve has to tell, whether it was found by search or by algebra.
type answer struct {
	status                int
	numbers               solve.Numbers
	rule, outcome, reason string
	steps                 []string
	count                 any // nil if it is unknown
	solution              any // a *magic.Grid, an *algebra.Grid or nil
	powers                notation.Powers
	letters               algebra.Values // nil if the grid has none
	general               *algebra.Result
}

func (c *call) answerOf(result solve.Result, clues *magic.Grid, written notation.Powers) *answer {
	a := &answer{
		numbers: result.Rule.Numbers, powers: written,
		rule: c.lang.RuleUsed(result, clues.Order(), c.style), outcome: c.lang.Outcome(result, c.style),
	}
	if result.Status == solve.Solved {
		if a.solution = result.Solutions[0]; result.Rule.Product {
			a.powers = solve.AsPowers(result.Solutions[0], written)
		}
	}
	switch {
	case result.Status == solve.None:
		a.status, a.reason, a.count = no, c.lang.Reason(result.Reason, c.style), 0
	case result.Status == solve.Unfinished || c.has("count") && !result.Done:
		a.status, a.reason = outOfTime, a.outcome
	case result.Infinite:
		a.count = "infinite"
	default:
		a.count = result.Count
	}
	return a
}

func (c *call) answerInLetters(result *algebra.Result, asked solve.Rule) *answer {
	a := &answer{numbers: solve.Any(), rule: c.lang.LetterRule(result, asked), outcome: strings.ReplaceAll(c.lang.LetterOutcome(result, c.style), "\n", " ")}
	if result.Verdict == algebra.Never {
		a.status, a.reason, a.count = no, strings.Join(c.lang.WhyNever(result, c.style), " "), 0
	} else {
		a.solution, a.count = result.Grid, "infinite"
	}
	return a
}

// tellAnswer keeps standard output to one grid, so that it can be read back. With --format, the grid is all it holds.
func (c *call) tellAnswer(a *answer, format notation.Format) {
	var prose io.Writer = c.out
	if c.has("format") {
		prose = c.stderr
	}
	fmt.Fprintln(prose, a.rule)
	for _, step := range a.steps {
		fmt.Fprintln(prose, step)
	}
	fmt.Fprintln(prose, a.outcome)
	if a.solution != nil {
		if !c.has("format") {
			c.say("")
		}
		c.writeGrid(c.out, a.solution, format, notation.WriteOptions{Style: c.style, DecimalComma: c.has("decimal-comma"), Powers: a.powers})
	}
	_ = c.out.Flush() // so that notes come last; run reports a failure
	if a.general != nil {
		c.note(c.lang.General(a.general, magic.Fractions))
		c.writeGrid(c.stderr, a.general.Grid, notation.Text, notation.WriteOptions{Style: magic.Fractions})
	}
	if a.status == outOfTime {
		c.note(c.lang.Say("command.more-time"))
	}
}

func (c *call) writeAnswer(a *answer) {
	var reason any
	if a.reason != "" {
		reason = a.reason
	}
	name := map[int]string{yes: "solved", no: "none", outOfTime: "timeout"}[a.status]
	members := []member{{"status", name}, {"numbers", a.numbers.String()}, {"rows", a.solution}, {"reason", reason}}
	if a.letters != nil {
		members = append(members, member{"letters", jsonLetters(a.letters)})
	}
	if a.general != nil {
		members = append(members, member{"general", a.general.Grid})
	}
	if c.has("count") {
		members = append(members, member{"count", a.count})
	}
	if c.has("explain") {
		members = append(members, member{"explanation", append([]string{}, a.steps...)})
	}
	c.writeJSON(members...)
}
