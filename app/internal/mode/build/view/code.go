package view

import (
	"strconv"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/program"
)

// renderCode draws the program as three runs of text, so that a step costs little however long it is.
func (b *screen) renderCode() *dom.Node {
	listing := b.state.Listing(b.Lang(), b.view)
	variables := dom.E("p", "variables").Attr("id", "variables")
	for _, variable := range listing.Variables {
		variables.Add(dom.E("code", "", variable), " ")
	}
	browser.AfterRender(showLitLine)
	return dom.E("section", "code",
		dom.E("pre", "", dom.E("code", "", listing.Before, dom.E("mark", "", listing.Lit), listing.After).ClassIf(b.state.Code == program.Pseudocode, "pseudo")).
			Attr("id", "listing", "tabindex", "0", "role", "group", "aria-label", listing.FileName, "translate", "no"),
		variables, b.steady("code-tools", b.renderCodeTools, b.state.Code)).Attr("aria-label", b.Say("build.code"))
}

func (b *screen) renderCodeTools() *dom.Node {
	var languages []ui.Choice
	for _, in := range program.Languages() {
		languages = append(languages, ui.Choice{Value: string(in), Label: b.Say("build.code." + string(in))})
	}
	listing := b.state.Listing(b.Lang(), b.view)
	return dom.E("div", "code-tools",
		ui.Segments(b.Say("build.code.language"), string(b.state.Code), languages, func(in string) { b.set(b.state.WithCode(program.Language(in))) }).Attr("id", "code-languages"),
		ui.IconButton("copy", b.Say("build.code.copy"), func() { b.Copy(listing.Text(), "") }).Attr("id", "code-copy"),
		ui.IconButton("download", b.Say("build.code.download"), func() {
			b.Download(browser.File(listing.FileName, "text/plain;charset=utf-8", []byte(listing.Text())))
		}).Attr("id", "code-download"))
}

// showLitLine scrolls only when it must, so that the eye can follow the line round a loop.
func showLitLine() {
	box, line := browser.Find("#listing"), browser.Find("#listing mark")
	if !line.Truthy() {
		return
	}
	// Until the line changes, the person may read elsewhere.
	place := strconv.Itoa(line.Get("previousSibling").Length())
	if box.Call("getAttribute", "data-place").String() == place {
		return
	}
	box.Call("setAttribute", "data-place", place)
	top, height, room := line.Get("offsetTop").Int(), line.Get("offsetHeight").Int(), box.Get("clientHeight").Int()
	if scrolled := box.Get("scrollTop").Int(); top-height < scrolled || top+2*height > scrolled+room {
		box.Set("scrollTop", top-(room-height)/2)
	}
}
