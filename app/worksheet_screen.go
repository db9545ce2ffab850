package app

import (
	"html"
	"math/rand/v2"
	"strconv"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

type worksheetScreen struct {
	*page
	settings class.Settings
	batch    class.Batch
	work     worksheetWork
	shown    int // the page in the preview
	preview  worksheetPreview
	// The title field is left to itself while the person types, since go-app would trim it.
	titleShown bool
}

func newWorksheetScreen(p *page) screen { return &worksheetScreen{page: p} }

func (w *worksheetScreen) open(l link.Link) []link.Fault {
	next, faults := class.Open(l, class.PaperFor(browser.Languages()))
	w.shown, w.titleShown = 0, false
	w.set(next)
	if len(faults) > 0 && faults[0].Key == link.SheetGenerator {
		w.warn("worksheet.other-generator", "text", faults[0].String())
		return nil
	}
	return faults
}

func (w *worksheetScreen) link() link.Link { return w.settings.Link() }

// place lets Back undo "other puzzles".
func (w *worksheetScreen) place() string { return strconv.FormatUint(w.settings.Seed, 10) }

func (w *worksheetScreen) leave() {
	w.stop()
	w.work.halted, w.titleShown = false, false
}

func (w *worksheetScreen) set(next class.Settings) {
	if next.Recipe != w.settings.Recipe {
		w.stop()
		w.batch, w.work, w.shown = class.Batch{}, worksheetWork{}, 0
	} else if next != w.settings && w.work.drawingPDF {
		w.stop() // the file would not be the sheet on the screen
	}
	w.settings, w.shown = next, min(w.shown, next.Pages()-1)
}

func (w *worksheetScreen) change(key link.Key, value string) {
	next, _ := w.settings.With(key, value)
	w.set(next)
}

func (w *worksheetScreen) otherPuzzles() {
	const seeds = 99999 // short enough to note down
	next := w.settings
	for next.Seed == w.settings.Seed {
		next.Seed = 1 + rand.Uint64N(seeds)
	}
	w.set(next)
}

func (w *worksheetScreen) sheet() class.Sheet {
	s := class.Sheet{Settings: w.settings, Lang: w.lang(), Batch: w.batch}
	// Pasted text may hold é as an e and an accent, and the PDF's font has only the whole letter.
	s.Title = browser.Window().Get("Object").Invoke(s.Title).Call("normalize").String()
	return s
}

func (w *worksheetScreen) printMarkup() string {
	if s := w.sheet(); s.Complete() {
		return s.PrintMarkup()
	}
	return "<p>" + html.EscapeString(w.say("worksheet.not-ready")) + "</p>"
}

func (w *worksheetScreen) render() *dom.Node {
	s := w.sheet()
	if !s.Complete() && w.work.cancel == nil && !w.work.halted {
		w.makePuzzles()
	}
	actions := dom.E("div", "sheet-actions",
		ui.Button("print", w.say("worksheet.print"), func() { w.whenMade(w.print) }).Class("primary").Attr("id", "sheet-print"),
		ui.Button("download", w.say("worksheet.pdf"), w.askForPDF).Attr("id", "sheet-pdf"),
		w.renderWork(s))
	var reuse *dom.Node
	if s.Complete() && s.Batch.Reused > 0 {
		reuse = dom.E("p", "muted small", w.say("puzzle.reused", "count", s.Batch.Reused)).Attr("id", "sheet-reuse")
	}
	return ui.Workspace(actions, w.renderPreview(s), w.renderSettings(s), reuse)
}
