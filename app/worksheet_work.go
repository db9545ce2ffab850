package app

import (
	"strconv"
	"time"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/app/internal/worker"
)

var (
	worksheetPuzzlesJob = worker.Define("worksheet-puzzles", func(request []byte) worker.Task {
		return paced(class.MakePuzzles(request), func(held, report []byte) []byte { return append(held, report...) })
	})
	worksheetPDFJob = worker.Define("worksheet-pdf", func(request []byte) worker.Task {
		return paced(class.MakePDF(request), func(_, report []byte) []byte { return report })
	})
)

// paced runs steps in slices, and merges their reports so that the page is not drawn for each.
func paced(step class.Step, merge func(held, report []byte) []byte) worker.Task {
	const slice, betweenReports = 15 * time.Millisecond, 150 * time.Millisecond
	var held []byte
	lastReport := time.Now()
	return worker.StepFunc(func() (report []byte, done bool) {
		for start := time.Now(); !done && time.Since(start) < slice; {
			latest, last, err := step()
			if err != nil {
				panic(err) // package worker hands it to onFail
			}
			held, done = merge(held, latest), last
		}
		if done || time.Since(lastReport) >= betweenReports {
			report, held, lastReport = held, nil, time.Now()
		}
		return report, done
	})
}

// worksheetWork is the one job under way: the puzzles, or then the PDF.
type worksheetWork struct {
	cancel     func()
	then       func() // what the person asked for before the puzzles were made
	slow       bool   // worth a progress bar
	halted     bool   // the puzzles were cancelled or failed, and wait to be asked for
	drawingPDF bool
	pagesDrawn int
}

func (w *worksheetScreen) stop() {
	if w.work.cancel != nil {
		w.work.cancel()
	}
	w.finish()
	w.work.halted = len(w.batch.Puzzles) < w.settings.Total()
}

// finish forgets the job, and keeps the focus from vanishing with its Cancel button.
func (w *worksheetScreen) finish() {
	if browser.Find("#sheet-cancel:focus").Truthy() {
		w.focus("#sheet-pdf")
	}
	w.work = worksheetWork{}
}

func (w *worksheetScreen) run(job worker.Job, request []byte, failure string, onReport func(report []byte, done bool) error) {
	const instant = 300 * time.Millisecond
	cancelTimer := w.after(instant, func() { w.work.slow = true })
	fail := func(err error) {
		w.stop()
		w.warn(failure, "cause", err.Error())
		w.Update()
	}
	cancelJob := job.Start(request, func(report []byte, done bool) {
		if done {
			cancelTimer()
		}
		if err := onReport(report, done); err != nil {
			fail(err)
		}
		w.Update()
	}, fail)
	w.work.cancel = func() {
		cancelTimer()
		cancelJob()
	}
}

func (w *worksheetScreen) makePuzzles() {
	w.batch, w.work.halted = class.Batch{}, false
	w.run(worksheetPuzzlesJob, w.settings.PuzzlesRequest(), "worksheet.failed", func(report []byte, done bool) (err error) {
		if w.batch, err = w.batch.With(report); done && err == nil {
			then := w.work.then
			if w.finish(); then != nil {
				then()
			}
		}
		return err
	})
}

// whenMade does something now, or as soon as the puzzles are all made.
func (w *worksheetScreen) whenMade(do func()) {
	if w.sheet().Complete() {
		do()
	} else {
		w.work.then, w.work.halted = do, false
	}
}

func (w *worksheetScreen) askForPDF() {
	if !w.refusesPDF() && !w.work.drawingPDF {
		w.whenMade(w.makePDF)
	}
}

func (w *worksheetScreen) refusesPDF() bool {
	problem := w.sheet().PDFProblem(w.lang())
	if problem != "" {
		w.toast(problem)
		w.focus("#sheet-title")
	}
	return problem != ""
}

func (w *worksheetScreen) makePDF() {
	if w.refusesPDF() { // the title may have changed while the puzzles were being made
		return
	}
	s := w.sheet()
	w.work.drawingPDF, w.work.slow = true, true
	w.run(worksheetPDFJob, s.PDFRequest(), "worksheet.pdf-failed", func(report []byte, done bool) (err error) {
		if done {
			w.finish()
			w.download(browser.File(s.FileName(s.Lang), "application/pdf", report))
		} else {
			w.work.pagesDrawn, err = strconv.Atoi(string(report))
		}
		return err
	})
}

// renderWork says how far the work has got, in a row that keeps its height.
func (w *worksheetScreen) renderWork(s class.Sheet) *dom.Node {
	var text string
	var bar, action *dom.Node
	switch {
	case w.work.drawingPDF:
		text = w.say("worksheet.making-pdf")
		bar = ui.ProgressBar(text, float64(w.work.pagesDrawn)/float64(s.Pages()))
	case w.work.halted:
		text = w.say("worksheet.stopped")
		action = ui.Button("", w.say("worksheet.resume"), func() { w.work.halted, w.work.slow = false, true }).Attr("id", "sheet-cancel")
	case s.Complete():
		text = w.say("worksheet.ready", "count", s.Pages(), "seed", strconv.FormatUint(s.Seed, 10))
	case w.work.slow:
		text = w.say("worksheet.making")
		bar = ui.ProgressBar(text, float64(len(s.Batch.Puzzles))/float64(s.Total()))
	}
	if bar != nil {
		action = ui.Button("", w.say("page.cancel"), w.stop).Attr("id", "sheet-cancel")
	}
	status := dom.E("p", "muted small", text).Attr("id", "sheet-status", "role", "status")
	return dom.E("div", "sheet-work", dom.E("div", "", status, bar), action)
}
