package app

import (
	"strconv"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/handout/share"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

// A partialScreen is a screen whose link may not hold all that it shows.
type partialScreen interface{ linkIsPartial() bool }

type shareDialog struct {
	*page
	choices   *share.Choices
	view      link.Link // as it was on opening, so that a playing lesson does not change the code under a camera
	tab       string
	projected bool
}

func (p *page) openShare() {
	if p.sharing == nil {
		p.sharing = &share.Choices{Lang: p.currentLink().Get(link.Lang)}
	}
	d := &shareDialog{page: p, choices: p.sharing, view: p.currentLink(), tab: "link"}
	p.openDialog("share.open", d.render)
}

func (d *shareDialog) address(embed bool) string {
	return d.choices.Address(browser.PageAddress(), d.view, embed)
}

func (d *shareDialog) render() *dom.Node {
	tabs := []ui.Choice{{Value: "link", Label: d.say("share.tab.link")}, {Value: "embed", Label: d.say("share.tab.embed")}}
	course := d.renderCourseDownload()
	if course != nil {
		tabs = append(tabs, ui.Choice{Value: "course", Label: d.say("share.tab.course")})
	}
	content := course
	switch d.tab {
	case "link":
		content = d.renderLink()
	case "embed":
		content = d.renderEmbed()
	}
	return dom.E("div", "stack share",
		ui.Segments(d.say("share.tabs"), d.tab, tabs, func(tab string) { d.tab = tab }).Attr("id", "share-tabs"),
		dom.When(d.tab != "course", d.renderWarning()), d.renderChoices(), content).
		ClassIf(d.projected, "projected")
}

func (d *shareDialog) renderWarning() *dom.Node {
	key := string(share.ReachOf(browser.PageAddress()))
	if s, ok := d.screen().(partialScreen); ok && s.linkIsPartial() {
		key = "partial"
	}
	if key == "" {
		return nil
	}
	return dom.E("p", "problem", d.say("share.warning."+key)).Attr("id", "share-warning")
}

func (d *shareDialog) renderChoices() *dom.Node {
	languages := []ui.Choice{{Value: "", Label: d.say("share.language.reader")}}
	for _, lang := range words.Languages() {
		languages = append(languages, ui.Choice{Value: string(lang), Label: lang.Name()})
	}
	return dom.E("div", "row fields",
		ui.Labelled(d.say("share.language"), ui.Menu("share-language", d.choices.Lang, languages, func(lang string) { d.choices.Lang = lang })),
		dom.When(d.tab != "course", // a package is always locked
			ui.Checkbox("share-lock", d.say("share.lock"), d.choices.Locked, func(on bool) { d.choices.Locked = on })))
}

func selectable(field *dom.Node, id, text string) *dom.Node {
	return field.Attr("id", id).Flag("readonly", true).Value(text).On("focus", func(e dom.Event) { e.Get("target").Call("select") })
}

func (d *shareDialog) renderLink() *dom.Node {
	address := d.address(false)
	code := dom.E("p", "muted", d.say("share.qr.too-long"))
	if path, side, ok := share.QR(address); ok {
		size, label := strconv.Itoa(side), "share.qr.project"
		if d.projected {
			label = "share.qr.shrink"
		}
		code = dom.E("div", "qr",
			dom.SVG("svg", "id", "qr", "viewBox", "0 0 "+size+" "+size, "role", "img", "aria-label", d.say("share.qr"), "shape-rendering", "crispEdges").
				Add(dom.SVG("rect", "width", size, "height", size, "fill", "#fff"), dom.SVG("path", "d", path, "fill", "#000")),
			ui.Button("", d.say(label), func() { d.projected = !d.projected }).Attr("id", "qr-project"))
	}
	return dom.E("div", "stack share-link",
		dom.E("div", "row fields",
			ui.Labelled(d.say("share.link"), selectable(dom.E("input", "").Attr("type", "text"), "share-link", address)),
			ui.Button("copy", d.say("share.copy"), func() { d.copy(address, "") }).Class("primary").Attr("id", "share-copy-link")),
		code,
		dom.When(!d.projected, dom.E("div", "row", d.singleFileButton("share-file", func() link.Link { return d.choices.View(d.view, false) }))))
}

func (d *shareDialog) renderEmbed() *dom.Node {
	lang := d.lang()
	if d.choices.Lang != "" {
		lang = words.Lang(d.choices.Lang)
	}
	address, title := d.address(true), lang.Say("page.title", "mode", lang.Say("mode."+d.shell.Mode))
	snippet := share.Snippet(address, title)
	// A frame whose src changes adds to this page's history; one made anew does not. The tag forces that.
	holder := "preview-" + d.choices.Lang + strconv.FormatBool(d.choices.Locked)
	return dom.E("div", "stack",
		dom.E("div", "row fields",
			ui.Labelled(d.say("share.snippet"), selectable(dom.E("textarea", "small").Attr("rows", "3"), "share-snippet", snippet)),
			ui.Button("copy", d.say("share.copy"), func() { d.copy(snippet, "") }).Class("primary").Attr("id", "share-copy-snippet")),
		dom.E("h3", "", d.say("share.preview")),
		dom.E(holder, "share-preview", dom.E("iframe", "").Attr("id", "share-preview", "src", address, "title", d.say("share.preview")).Int("height", share.FrameHeight)))
}
