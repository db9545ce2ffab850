package app

import (
	"strconv"
	"time"

	"magicsquare/app/internal/activity/fill"
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/worker"
)

const (
	// pageSlice is how long puzzles are made or surveyed on the page before it answers input again.
	pageSlice = 30 * time.Millisecond
	// Progress shows only once the wait is long enough to notice.
	noticeableWait = 300 * time.Millisecond
)

// puzzleJob takes a link of settings with a seed. It reports how many puzzles
// are made, and last the sheet's link, or nothing if the generator gave up.
var puzzleJob = worker.Define("practice-puzzles", func(request []byte) worker.Task {
	l := link.Parse(string(request))
	settings, _ := fill.ReadSettings(l)
	seed, _ := strconv.ParseUint(l.Get(link.Seed), 10, 64)
	maker := fill.NewMaker(settings, seed)
	return worker.StepFunc(func() (report []byte, done bool) {
		switch done, err := makeForASlice(maker); {
		case err != nil:
			return nil, true
		case done:
			return []byte(maker.Sheet().Link().String()), true
		}
		return []byte(strconv.Itoa(maker.Made())), false
	})
})

func makeForASlice(maker *fill.Maker) (done bool, err error) {
	for began := time.Now(); !done && time.Since(began) < pageSlice; {
		done, err = maker.Step()
	}
	return done, err
}

func randomSeed() uint64 {
	return uint64(browser.Window().Get("Math").Call("random").Float() * (1 << 32))
}

// A supply is puzzles on their way to the screen.
type supply struct {
	link    link.Link // what the address holds meanwhile
	waitKey string
	share   float64 // of the work done; negative if that is not known
	slow    bool
	stop    []func()
}

// expect abandons any earlier supply, and starts the wait for another.
func (v *puzzlePane) expect(l link.Link, waitKey string) {
	v.endSupply()
	s := &supply{link: l, share: -1, waitKey: waitKey}
	s.stop = append(s.stop, v.after(noticeableWait, func() { s.slow = true }))
	v.supply = s
}

func (v *puzzlePane) endSupply() {
	if v.supply != nil {
		for _, stop := range v.supply.stop {
			stop()
		}
	}
	v.supply = nil
}

// makePuzzles fills the supply from the settings. Most single puzzles are made sooner than a worker starts.
func (v *puzzlePane) makePuzzles(seed uint64) {
	s, settings := v.supply, v.settings
	if settings.Puzzles == 1 {
		maker := fill.NewMaker(settings, seed)
		if done, err := makeForASlice(maker); done && err == nil {
			v.survey(fill.NewSurvey(maker.Sheet()))
			return
		}
	}
	fail := func(error) {
		v.endSupply()
		v.problem = fill.NoneMade
		v.Update()
	}
	request := settings.Link().With(link.Seed, strconv.FormatUint(seed, 10))
	s.stop = append(s.stop, puzzleJob.Start([]byte(request.String()), func(report []byte, done bool) {
		if made, _ := strconv.Atoi(string(report)); !done {
			if settings.Puzzles > 1 {
				s.share = float64(made) / float64(settings.Puzzles)
			}
		} else if sheet, problem := fill.ReadSheet(link.Parse(string(report))); report == nil || problem != nil {
			fail(nil)
		} else {
			v.survey(fill.NewSurvey(sheet))
		}
		v.Update()
	}, fail))
}

// survey runs in slices, then shows the puzzles.
func (v *puzzlePane) survey(survey *fill.Survey) {
	for began := time.Now(); time.Since(began) < pageSlice; {
		if state, done := survey.Step(); done {
			v.receive(state)
			return
		}
	}
	v.supply.stop = append(v.supply.stop, v.after(0, func() { v.survey(survey) }))
}
