package app

import (
	"time"

	"magicsquare/app/internal/mode/check"
)

// checkExaminer holds the latest findings, and the question that the worker is looking at.
type checkExaminer struct {
	asked, answered check.Question
	findings        *check.Findings
	cancel          func()
}

// view returns the state with its findings, and asks for new ones when they are out of date.
func (c *checkScreen) view() check.View {
	x, q := &c.examiner, c.state.Question(c.lang())
	if q != x.asked {
		c.examine(q)
	}
	return check.View{State: c.state, Lang: c.lang(), Findings: x.findings, Stale: q != x.answered}
}

func (c *checkScreen) examine(q check.Question) {
	x := &c.examiner
	if x.cancel != nil {
		x.cancel()
	}
	last := x.asked
	x.asked, x.cancel = q, nil
	if q.Instant() {
		x.answered, x.findings = q, q.Examine()
		return
	}
	// After an edit the last findings still give the sum to compare with, and more keys may be coming.
	pause := 400 * time.Millisecond
	if last.Sheet == q.Sheet {
		pause = 0
	} else if last.Sheet == nil || !last.Sheet.SharesBase(q.Sheet) {
		x.findings, pause = &check.Findings{}, 0
	}
	answer := func(f *check.Findings) {
		x.answered, x.findings, x.cancel = q, f, nil
		c.Update()
	}
	x.cancel = c.after(pause, func() {
		x.cancel = check.ExamineJob.Start(q.Request(), func(report []byte, _ bool) {
			var f check.Findings
			check.Decode(report, &f)
			answer(&f)
		}, func(cause error) {
			answer(&check.Findings{Verdict: []string{c.say("check.solve.failed", "cause", cause.Error())}})
		})
	})
}

// followSearch stops the worker's search, and starts the one that is now wanted.
func (c *checkScreen) followSearch() {
	if c.cancelSearch != nil {
		c.cancelSearch()
		c.cancelSearch = nil
	}
	request := c.state.Completion.Pending
	if request == nil {
		return
	}
	c.cancelSearch = check.SolveJob.Start(request.Bytes(), func(report []byte, done bool) {
		var answer check.Answer
		check.Decode(report, &answer)
		if done {
			c.keepFocusInPanel()
			c.answerIsNew = true
		}
		c.set(c.state.Reported(request, answer, done))
		c.Update()
	}, func(cause error) {
		c.set(c.state.Failed(request, cause))
		c.Update()
	})
}
