package app

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/handout/export"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
	"magicsquare/magic/notation"
)

// exportable is a square that can leave the page.
type exportable struct {
	Table magic.Table
	Style magic.Style
	// Command makes the same square from a terminal, for one too large for the page. It may be "".
	Command string
}

func (p *page) exportSquare(e exportable) export.Square {
	return export.Square{Table: e.Table, Style: e.Style, Lang: p.lang()}
}

// squareMarkup is the printMarkup of a screen that prints its square alone.
func (p *page) squareMarkup(e exportable) string {
	if e.Table.Order() > export.MaxPrint {
		return ""
	}
	return p.exportSquare(e).SVG()
}

// exportButton opens the ways to copy, download and print a square. For printing,
// the screen must be a printScreen.
func (p *page) exportButton(current func() exportable) *dom.Node {
	return ui.Button("download", p.say("export.open"), func() {
		d := &exportDialog{page: p, what: current()}
		p.openDialog("export.open", d.render)
		p.dialog.closed = d.cancel
	}).Attr("id", "export")
}

type exportDialog struct {
	*page
	what     exportable
	progress float64
	stop     func() // set while a file is being made
}

func (d *exportDialog) render() *dom.Node {
	order := d.what.Table.Order()
	section := func(key string, limit int, buttons ...*dom.Node) *dom.Node {
		body := dom.E("div", "row", buttons)
		if order > limit {
			body = dom.E("p", "muted", d.say(key+".limit", "limit", limit))
		}
		return dom.E("section", "stack", dom.E("h3", "", d.say(key)), body)
	}
	copies := []*dom.Node{ui.Button("copy", d.say("export.table"), d.copyTable).Class("primary").Attr("id", "copy-table")}
	for _, format := range []notation.Format{notation.LaTeX, notation.Markdown, notation.JSON, notation.MATLAB} {
		copies = append(copies, ui.Button("", d.lang().FormatName(format), func() { d.copy(d.text(format), "") }).Attr("id", "copy-"+string(format)))
	}
	file := func(extension string, start func(name string)) *dom.Node {
		name := d.say("export.file", "n", strconv.Itoa(order)) + "." + extension
		return ui.UsableIf(d.stop == nil, ui.Button("download", strings.ToUpper(extension), func() { start(name) }).Attr("id", "download-"+extension))
	}
	return dom.E("div", "stack export",
		section("export.copy", export.MaxCopy, copies...),
		section("export.download", export.MaxDownload, file("csv", d.downloadCSV), file("svg", d.downloadSVG), file("png", d.downloadPNG)),
		dom.When(order > export.MaxPrint && order <= export.MaxDownload, dom.E("p", "muted small", d.say("export.png.map", "limit", export.MaxPrint))),
		dom.When(d.stop != nil, dom.E("div", "progress-row", ui.ProgressBar(d.say("export.progress"), d.progress),
			ui.Button("", d.say("page.cancel"), d.cancel).Attr("id", "download-cancel"))),
		dom.When(order > export.MaxDownload && d.what.Command != "", dom.E("code", "card", d.what.Command)),
		section("export.print", export.MaxPrint, ui.Button("print", d.say("export.print.square"), d.print).Attr("id", "print")))
}

// options follows the page's language for spreadsheets, which read numbers by the same custom.
func (d *exportDialog) options() *notation.WriteOptions {
	return &notation.WriteOptions{Style: d.what.Style, DecimalComma: d.say("language.decimal") == ","}
}

func (d *exportDialog) text(format notation.Format) string {
	var out strings.Builder
	_ = notation.Write(&out, d.what.Table, format, d.options()) // a Builder cannot fail
	return out.String()
}

func (d *exportDialog) copyTable() { d.copy(d.text(notation.TSV), d.exportSquare(d.what).HTML()) }
