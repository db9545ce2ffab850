package view

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/handout/export"
	"magicsquare/app/internal/job"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/notation"
)

// ExportButton opens the ways to copy, download and print a square. For printing, the screen must be a ui.PrintScreen.
func ExportButton(h ui.Host, current func() export.Square) *dom.Node {
	return ui.Button("download", h.Say("export.open"), func() {
		d := &exportDialog{Host: h, what: current(), runner: job.Runner{Platform: h}}
		h.OpenDialog(ui.Dialog{TitleKey: "export.open", Body: d.render, Closed: d.cancel})
	}).Attr("id", "export")
}

type exportDialog struct {
	ui.Host
	what     export.Square
	runner   job.Runner
	progress float64
}

func (d *exportDialog) render() *dom.Node {
	order := d.what.Table.Order()
	section := func(key string, limit int, buttons ...*dom.Node) *dom.Node {
		body := dom.E("div", "row", buttons)
		if order > limit {
			body = dom.E("p", "muted", d.Say(key+".limit", "limit", limit))
		}
		return dom.E("section", "stack", dom.E("h3", "", d.Say(key)), body)
	}
	copies := []*dom.Node{ui.Button("copy", d.Say("export.table"), d.copyTable).Class("primary").Attr("id", "copy-table")}
	for _, format := range []notation.Format{notation.LaTeX, notation.Markdown, notation.JSON, notation.MATLAB} {
		copies = append(copies, ui.Button("", d.Lang().FormatName(format), func() { d.Copy(d.what.In(format), "") }).Attr("id", "copy-"+string(format)))
	}
	file := func(extension string, start func(name string)) *dom.Node {
		name := d.Say("export.file", "n", strconv.Itoa(order)) + "." + extension
		return ui.UsableIf(!d.runner.Busy(), ui.Button("download", strings.ToUpper(extension), func() { start(name) }).Attr("id", "download-"+extension))
	}
	return dom.E("div", "stack export",
		section("export.copy", export.MaxCopy, copies...),
		section("export.download", export.MaxDownload, file("csv", d.downloadCSV), file("svg", d.downloadSVG), file("png", d.downloadPNG)),
		dom.When(order > export.MaxPrint && order <= export.MaxDownload, dom.E("p", "muted small", d.Say("export.png.map", "limit", export.MaxPrint))),
		dom.When(d.runner.Busy(), dom.E("div", "progress-row", ui.ProgressBar(d.Say("export.progress"), d.progress),
			ui.Button("", d.Say("page.cancel"), d.cancel).Attr("id", "download-cancel"))),
		dom.When(order > export.MaxDownload && d.what.Command != "", dom.E("code", "card", d.what.Command)),
		section("export.print", export.MaxPrint, ui.Button("print", d.Say("export.print.square"), d.Print).Attr("id", "print")))
}

func (d *exportDialog) copyTable() { d.Copy(d.what.In(notation.TSV), d.what.HTML()) }
