package main

import (
	"fmt"
	"io"
	"strings"

	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
)

// An answer is what solve has to tell.
type answer struct {
	*solve.Completion
	status int
	steps  []string
}

func (c *call) statusOf(done *solve.Completion) int {
	switch {
	case done.Status == solve.None:
		return no
	case done.Status == solve.Unfinished || c.has("count") && !done.Done:
		return outOfTime
	}
	return yes
}

// tellAnswer keeps standard output to one grid, so that it can be read back. With --format, the grid is all it holds.
func (c *call) tellAnswer(a answer, format notation.Format) {
	var prose io.Writer = c.out
	if c.has("format") {
		prose = c.stderr
	}
	fmt.Fprintln(prose, c.lang.RuleUsed(a.Completion))
	for _, step := range a.steps {
		fmt.Fprintln(prose, step)
	}
	fmt.Fprintln(prose, strings.Join(c.lang.Outcome(a.Completion), " "))
	if a.Kept() > 0 {
		if !c.has("format") {
			c.say("")
		}
		c.writeTable(a.Solution(0), format, a.Given.Style)
	}
	_ = c.out.Flush() // so that notes come last; run reports a failure
	if general := a.General(); general != nil {
		c.note(strings.Join(c.lang.Solutions(general), " "))
		_ = notation.Write(c.stderr, general.Solution(0), notation.Text, &notation.WriteOptions{Style: general.Given.Style})
	}
	if a.status == outOfTime {
		c.note(c.lang.Say("command.more-time"))
	}
}

func (c *call) writeAnswer(a answer) {
	var rows, reason, count any
	if a.Kept() > 0 {
		rows = a.Solution(0)
	}
	switch {
	case a.status == no:
		reason, count = strings.Join(c.lang.WhyNone(a.Completion), " "), 0
	case a.status == outOfTime:
		reason = strings.Join(c.lang.Solutions(a.Completion), " ")
	case a.Infinite:
		count = "infinite"
	default:
		count = a.Count
	}
	name := map[int]string{yes: "solved", no: "none", outOfTime: "timeout"}[a.status]
	members := []member{{"status", name}, {"numbers", a.Rule.Numbers.String()}, {"rows", rows}, {"reason", reason}}
	if a.Given.HasLetters() || a.Asked.SumInLetters != nil {
		members = append(members, member{"letters", jsonLetters(a.Letters(0))})
	}
	if general := a.General(); general != nil {
		members = append(members, member{"general", general.Solution(0)})
	}
	if c.has("count") {
		members = append(members, member{"count", count})
	}
	if c.explains() {
		members = append(members, member{"explanation", a.steps})
	}
	c.writeJSON(members...)
}
