package main

import (
	"errors"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// slicesForASecond is the work spent looking for a second solution when no count
// was asked for. It is work rather than time, so that the answer is always the same.
const slicesForASecond = 150

var solveCommand = command{"solve", "[FILE]", "numbers sum products count explain timeout json format decimal-comma input-decimal edges blank",
	[]string{`echo "8 _ 6; _ 5 _; _ _ _" | magic solve --explain`, "magic solve homework.txt --numbers=-12..12 --count",
		`echo "2x 3 2; _ _ -3; 0 x _" | magic solve --explain`}, (*call).solve}

func (c *call) solve() (int, error) {
	rule, err := c.rule()
	if err != nil {
		return badInput, err
	}
	timeout, err := c.timeout()
	if err != nil {
		return badInput, err
	}
	format, err := c.format()
	if err != nil {
		return badInput, err
	}
	if c.has("json") && c.has("format") {
		return badInput, c.refuse("solve.command.json-or-format")
	}
	reading, err := c.readLetters()
	if err != nil {
		return badInput, err
	}
	c.style = max(c.style, reading.Style)
	complete := c.completeNumbers
	if reading.Letters != nil {
		complete = c.completeLetters
	}
	a, err := complete(reading, rule, timeout)
	if err != nil {
		return badInput, errors.New(c.lang.RuleError(err))
	}
	if c.has("json") {
		c.writeAnswer(a)
	} else {
		c.tellAnswer(a, format)
	}
	return a.status, nil
}

func (c *call) rule() (rule solve.Rule, err error) {
	rule.Product = c.has("products")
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

func (c *call) completeNumbers(reading *notation.Reading, rule solve.Rule, timeout time.Duration) (*answer, error) {
	result, err := c.search(reading.Grid, rule, timeout)
	if err != nil {
		return nil, err
	}
	a := c.answerOf(result, reading.Grid, reading.Powers)
	if a.steps = c.deductions(reading.Grid, result, reading.Powers); a.status == no {
		c.suggest(reading.Grid, rule)
	}
	a.general = solve.General(reading.Grid, result)
	return a, nil
}

func (c *call) completeLetters(reading *notation.Reading, rule solve.Rule, timeout time.Duration) (*answer, error) {
	lettered, err := solve.WithLetters(reading.Letters, rule)
	if err != nil {
		return nil, err
	}
	var a *answer
	var solution *magic.Grid
	steps, rest := lettered.Steps()
	if lettered.Clues == nil {
		a = c.answerInLetters(lettered.Algebra, rule)
	} else {
		result, err := c.search(lettered.Clues, rule, timeout)
		if err != nil {
			return nil, err
		}
		if a = c.answerOf(result, lettered.Clues, reading.Powers); result.Status == solve.Solved {
			solution = result.Solutions[0]
		}
		a.steps, a.general = c.deductions(rest, result, reading.Powers), solve.General(lettered.Clues, result)
	}
	if a.letters = lettered.Letters(solution); lettered.Clues != nil && len(a.letters) > 0 {
		a.outcome = c.lang.LettersFound(lettered, solution, c.style) + " " + a.outcome
	}
	a.steps = append(c.letterSteps(steps), a.steps...)
	return a, nil
}

func (c *call) search(clues *magic.Grid, rule solve.Rule, timeout time.Duration) (solve.Result, error) {
	var options solve.Options
	if c.has("count") {
		options.StopAfter = solve.All
	} else if c.has("json") && !c.has("explain") {
		options.StopAfter = 1 // nothing printed depends on whether there are more
	}
	deadline := time.Now().Add(timeout)
	search, err := solve.New(clues, rule, &options)
	if err != nil {
		return solve.Result{}, err
	}
	full := clues.Blanks() == 0 // it is only added up, so there is no search to cut short
	for spare := slicesForASecond; !search.Run(solve.Slice) && (full || time.Now().Before(deadline)) && spare > 0; {
		if !c.has("count") && search.Result().Status == solve.Solved {
			spare--
		}
	}
	return search.Result(), nil
}

// deductions are empty unless asked for. Without a solution they go as far as they can.
func (c *call) deductions(clues *magic.Grid, result solve.Result, written notation.Powers) (steps []string) {
	if !c.has("explain") {
		return nil
	}
	explainer := solve.NewExplainer(clues, result.Rule)
	explainer.KeepBase(written)
	if result.Status == solve.Solved {
		explainer.Follow(result.Solutions[0], result.Infinite || result.Count > 1)
	}
	for d, more := explainer.Next(); more; d, more = explainer.Next() {
		steps = append(steps, c.lang.Deduction(d, c.style))
	}
	return steps
}

func (c *call) letterSteps(steps []algebra.Step) []string {
	sentences := []string{}
	for _, step := range steps {
		if c.has("explain") {
			sentences = append(sentences, c.lang.LetterStep(step, c.style))
		}
	}
	return sentences
}

// suggest notes the flag that would make sense of a grid that has failed, if there is one.
func (c *call) suggest(grid *magic.Grid, rule solve.Rule) {
	if s := solve.Suggest(grid, rule); s != "" {
		c.note(c.lang.Say("solve.command."+string(s), "suggestion", c.lang.Suggestion(s)))
	}
}
