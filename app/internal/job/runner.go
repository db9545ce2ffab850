package job

import (
	"encoding/json"
	"time"
)

// A Platform is what a Runner needs of the page. It draws the page after each call back, and makes none after a cancel.
type Platform interface {
	After(delay time.Duration, f func()) (cancel func())
	Work(name string, request []byte, listen func(reports []byte, done bool, err error)) (cancel func())
}

// A Runner has at most one job under way: starting another cancels it.
type Runner struct {
	Platform Platform
	// Slow says that the job has lasted long enough for its progress to be worth showing.
	Slow bool

	cancels []func()
}

const noticeable = 300 * time.Millisecond

// Busy reports whether a job is under way.
func (r *Runner) Busy() bool { return r.cancels != nil }

// Stop cancels the job under way, if any.
func (r *Runner) Stop() {
	for _, cancel := range r.cancels {
		cancel()
	}
	r.cancels, r.Slow = nil, false
}

func (r *Runner) begin() {
	r.Stop()
	r.cancels = []func(){r.Platform.After(noticeable, func() { r.Slow = true })}
}

// Later runs f after a pause, in place of the job under way.
func (r *Runner) Later(pause time.Duration, f func()) {
	r.Stop()
	r.cancels = []func(){r.Platform.After(pause, func() {
		r.Stop()
		f()
	})}
}

// Start gives the job to the worker. Either the last report comes with done set, or fail is called.
func (j Job[Q, R]) Start(r *Runner, request Q, take func(report R, done bool), fail func(error)) {
	r.begin()
	r.cancels = append(r.cancels, r.Platform.Work(j.name, encode(request), func(data []byte, done bool, err error) {
		var reports []R
		if err == nil {
			err = json.Unmarshal(data, &reports)
		}
		if done || err != nil {
			r.Stop()
		}
		deliver(reports, done, err, take, fail)
	}))
}

// StartHere is Start for work that is often done sooner than a worker starts. It then calls back before it returns.
func (j Job[Q, R]) StartHere(r *Runner, request Q, take func(report R, done bool), fail func(error)) {
	r.Stop()
	if reports, done, err := j.within(request, 2*slice); done || err != nil {
		deliver(reports, done, err, take, fail)
	} else {
		j.Start(r, request, take, fail)
	}
}

func deliver[R any](reports []R, done bool, err error, take func(R, bool), fail func(error)) {
	if err != nil {
		fail(err)
		return
	}
	for i, report := range reports {
		take(report, done && i == len(reports)-1)
	}
}

// Each calls do for 0 to count − 1 on the page itself, for work that needs its canvas or its files.
// It pauses between slices. Short work is done before it returns, within the click that asked for it.
func (r *Runner) Each(count int, do func(i int), then func()) {
	r.begin()
	next := 0
	var work func()
	work = func() {
		for began := time.Now(); next < count && time.Since(began) < slice; next++ {
			do(next)
		}
		if next < count {
			r.cancels = append(r.cancels[:1], r.Platform.After(time.Millisecond, work))
			return
		}
		r.Stop()
		then()
	}
	work()
}
