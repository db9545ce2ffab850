package main

import (
	"errors"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// slicesForASecond is the work spent looking for a second solution when no count
// was asked for. It is work rather than time, so that the answer is always the same.
const slicesForASecond = 150

var solveCommand = command{"solve", "[FILE]", "numbers sum count explain timeout json input-decimal edges",
	[]string{`echo "8 _ 6; _ 5 _; _ _ _" | magic solve --explain`, "magic solve homework.txt --numbers=-12..12 --count"}, (*call).solve}

func (c *call) solve() (int, error) {
	rule, err := c.rule()
	if err != nil {
		return badInput, err
	}
	timeout, err := c.timeout()
	if err != nil {
		return badInput, err
	}
	reading, err := c.readGrid()
	if err != nil {
		return badInput, err
	}
	result, err := c.search(reading.Grid, rule, time.Now().Add(timeout))
	if err != nil {
		return badInput, errors.New(c.lang.RuleError(err))
	}
	status, style := yes, max(reading.Style, c.style)
	if result.Status == solve.None {
		status = no
	} else if result.Status == solve.Unfinished || c.has("count") && !result.Done {
		status = outOfTime
	}
	steps := c.explanation(reading.Grid, result, style)
	if c.has("json") {
		c.writeResult(result, status, steps, style)
		return status, nil
	}
	c.say(c.lang.RuleUsed(result, reading.Grid.Order(), style))
	c.say(steps...)
	c.say(c.lang.Outcome(result, style))
	if result.Status == solve.Solved {
		c.say("")
		c.writeTable(result.Solutions[0], notation.Text, style)
	}
	if status == outOfTime {
		c.note(c.lang.Say("command.more-time"))
	}
	return status, nil
}

func (c *call) rule() (rule solve.Rule, err error) {
	if rule.Numbers, err = solve.ParseNumbers(c.flags["numbers"]); err != nil {
		return rule, errors.New(c.lang.RuleError(err))
	}
	rule.Sum, err = c.number("sum")
	return rule, err
}

func (c *call) timeout() (time.Duration, error) {
	text, given := c.flags["timeout"]
	if !given {
		return 10 * time.Second, nil
	}
	timeout, err := time.ParseDuration(text)
	if err != nil {
		timeout, err = time.ParseDuration(text + "s")
	}
	if err != nil || timeout <= 0 {
		return 0, c.refuse("command.bad-timeout", "text", words.Excerpt(text))
	}
	return timeout, nil
}

func (c *call) search(clues *magic.Grid, rule solve.Rule, deadline time.Time) (solve.Result, error) {
	var options solve.Options
	if c.has("count") {
		options.StopAfter = solve.All
	} else if c.has("json") && !c.has("explain") {
		options.StopAfter = 1 // nothing printed depends on whether there are more
	}
	search, err := solve.New(clues, rule, &options)
	if err != nil {
		return solve.Result{}, err
	}
	for spare := slicesForASecond; !search.Run(solve.Slice) && time.Now().Before(deadline) && spare > 0; {
		if !c.has("count") && search.Result().Status == solve.Solved {
			spare--
		}
	}
	return search.Result(), nil
}

// explanation is empty unless asked for. Without a solution it goes as far as deductions do.
func (c *call) explanation(clues *magic.Grid, result solve.Result, style magic.Style) []string {
	steps := []string{}
	if !c.has("explain") {
		return steps
	}
	explainer := solve.NewExplainer(clues, result.Rule)
	if result.Status == solve.Solved {
		explainer.Follow(result.Solutions[0], result.Infinite || result.Count > 1)
	}
	for d, more := explainer.Next(); more; d, more = explainer.Next() {
		steps = append(steps, c.lang.Deduction(d, style))
	}
	return steps
}

func (c *call) writeResult(result solve.Result, status int, steps []string, style magic.Style) {
	var rows, reason, count any
	if result.Status == solve.Solved {
		rows = result.Solutions[0]
	}
	switch {
	case status == outOfTime:
		reason = c.lang.Outcome(result, style)
	case status == no:
		reason, count = c.lang.Reason(result.Reason, style), 0
	case result.Infinite:
		count = "infinite"
	default:
		count = result.Count
	}
	name := map[int]string{yes: "solved", no: "none", outOfTime: "timeout"}[status]
	members := []member{{"status", name}, {"numbers", result.Rule.Numbers.String()}, {"rows", rows}, {"reason", reason}}
	if c.has("count") {
		members = append(members, member{"count", count})
	}
	if c.has("explain") {
		members = append(members, member{"explanation", steps})
	}
	c.writeJSON(members...)
}
