package app

import (
	"strconv"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/mode/class"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

// worksheetPreview names the page that was last drawn.
type worksheetPreview struct {
	settings class.Settings
	lang     words.Lang
	page     int
}

func (w *worksheetScreen) renderPreview(s class.Sheet) *dom.Node {
	ready := s.Ready(w.shown)
	if ready { // otherwise the last page stays, dimmed
		w.drawPreview(s, worksheetPreview{s.Settings, s.Lang, w.shown})
	}
	picture := dom.E("div", "sheet-preview").Aria("busy", !ready).Attr("id", "sheet-preview", "role", "img",
		"aria-label", w.say("worksheet.preview", "title", s.Heading(), "page", w.shown+1, "pages", s.Pages()))
	return dom.E("div", "sheet-stage", picture, w.renderPager(s))
}

// drawPreview works outside go-app, so as to show the very SVG that is printed.
func (w *worksheetScreen) drawPreview(s class.Sheet, wanted worksheetPreview) {
	browser.AfterRender(func() {
		if holder := browser.Find("#sheet-preview"); holder.Truthy() && (wanted != w.preview || !holder.Get("firstChild").Truthy()) {
			w.preview = wanted
			holder.Set("innerHTML", s.Page(wanted.page).SVG())
		}
	})
}

// renderPager turns the pages, or jumps to a version or to the answer key.
func (w *worksheetScreen) renderPager(s class.Sheet) *dom.Node {
	var parts []ui.Choice
	for version := 0; version <= s.Versions && s.FirstPageOf(version) < s.Pages(); version++ {
		label := w.say("worksheet.version", "version", version+1)
		if version == s.Versions {
			label = w.say("worksheet.key")
		} else if s.Versions == 1 {
			label = w.say("worksheet.puzzles")
		}
		parts = append(parts, ui.Choice{Value: strconv.Itoa(version), Label: label})
	}
	jump := ui.Menu("sheet-part", strconv.Itoa(s.VersionAt(w.shown)), parts, func(value string) {
		version, _ := strconv.Atoi(value) // one of the choices
		w.showPage(s.FirstPageOf(version))
	})
	turn := func(iconName, name string, by int) *dom.Node {
		b := ui.IconButton(iconName, w.say("worksheet."+name), func() { w.showPage(w.shown + by) })
		return ui.UsableIf(w.shown+by >= 0 && w.shown+by < s.Pages(), b.Attr("id", "sheet-"+name))
	}
	position := dom.E("p", "small", w.say("worksheet.page", "page", w.shown+1, "pages", s.Pages()))
	return dom.E("div", "sheet-pager", turn("back", "previous", -1), position.Attr("id", "sheet-position", "role", "status"),
		turn("forward", "next", 1), jump.Attr("aria-label", w.say("worksheet.goto")))
}

func (w *worksheetScreen) showPage(page int) { w.shown = min(max(page, 0), w.settings.Pages()-1) }
