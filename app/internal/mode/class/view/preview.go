package view

import (
	"fmt"
	"strconv"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/mode/class/worksheet"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

func (s *screen) renderPreview() *dom.Node {
	ready := s.sheet.Ready(s.shown)
	if ready { // otherwise the last page stays, dimmed
		browser.AfterRender(s.drawPreview)
	}
	picture := dom.E("div", "sheet-preview").Aria("busy", !ready).Attr("id", "sheet-preview", "role", "img",
		"aria-label", s.Say("worksheet.preview", "title", s.sheet.Heading(), "page", s.shown+1, "pages", s.sheet.Pages()))
	return dom.E("div", "class-stage", s.renderReadyMade(), dom.E("div", "sheet-stage", picture, s.renderPager(s.sheet)))
}

// drawPreview works outside go-app, so as to show the very SVG that is printed.
func (s *screen) drawPreview() {
	wanted := fmt.Sprint(s.sheet.Link(), s.sheet.Lang, s.shown, s.sheet.Complete())
	if holder := browser.Find("#sheet-preview"); holder.Truthy() && s.sheet.Ready(s.shown) && (wanted != s.drawn || !holder.Get("firstChild").Truthy()) {
		s.drawn = wanted
		holder.Set("innerHTML", s.sheet.Page(s.shown).SVG())
	}
}

// renderPager turns the pages, or jumps to a version or to the answer key.
func (s *screen) renderPager(sheet worksheet.Sheet) *dom.Node {
	var parts []ui.Choice
	for version := 0; version <= sheet.Versions && sheet.FirstPageOf(version) < sheet.Pages(); version++ {
		label := s.Say("worksheet.version", "version", version+1)
		if version == sheet.Versions {
			label = s.Say("worksheet.key")
		} else if sheet.Versions == 1 {
			label = s.Say("worksheet.puzzles")
		}
		parts = append(parts, ui.Choice{Value: strconv.Itoa(version), Label: label})
	}
	jump := ui.Menu("sheet-part", strconv.Itoa(sheet.VersionAt(s.shown)), parts, func(value string) {
		version, _ := strconv.Atoi(value) // one of the choices
		s.shown = s.sheet.FirstPageOf(version)
	})
	turn := func(iconName, name string, by int) *dom.Node {
		b := ui.IconButton(iconName, s.Say("worksheet."+name), func() { s.shown = min(max(s.shown+by, 0), s.sheet.Pages()-1) })
		return ui.UsableIf(s.shown+by >= 0 && s.shown+by < sheet.Pages(), b.Attr("id", "sheet-"+name))
	}
	position := dom.E("p", "small", s.Say("worksheet.page", "page", s.shown+1, "pages", sheet.Pages()))
	return dom.E("div", "sheet-pager", turn("back", "previous", -1), position.Attr("id", "sheet-position", "role", "status"),
		turn("forward", "next", 1), jump.Attr("aria-label", s.Say("worksheet.goto")))
}
