package app

import (
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

func (p *page) renderHeader() *dom.Node {
	title := dom.E("h1", "", ui.Icon("square"), dom.E("span", "", p.say("page.name")))
	tools := dom.E("div", "header-tools")
	if p.shell.Embed {
		tools.Add(p.renderLanguageSwitch(), p.newTabLink())
	} else {
		tools.Add(p.offlineStatusSlot(), p.renderLanguageSwitch(),
			dom.When(!p.shell.Locked, ui.Button("share", p.say("share.open"), p.openShare).Class("quiet shrinks").Attr("id", "share")),
			ui.IconButton("more", p.say("page.menu"), p.openMenu).Class("quiet").Attr("id", "menu"))
	}
	return dom.E("header", "header", title, p.renderTabs(), tools)
}

func (p *page) renderTabs() *dom.Node {
	if p.shell.Locked || len(p.modeNames) < 2 {
		return nil
	}
	if p.shell.Embed {
		choices := make([]ui.Choice, len(p.modeNames))
		for i, name := range p.modeNames {
			choices[i] = ui.Choice{Value: name, Label: p.say("mode." + name)}
		}
		return ui.Menu("modes", p.shell.Mode, choices, p.switchTo).Attr("aria-label", p.say("page.modes"))
	}
	tabs := dom.E("nav", "tabs").Attr("aria-label", p.say("page.modes"))
	for _, name := range p.modeNames {
		tab := dom.E("button", "tab", p.say("mode."+name)).Attr("type", "button", "id", "mode-"+name).OnClick(func() { p.switchTo(name) })
		if name == p.shell.Mode {
			tab.Attr("aria-current", "page")
		}
		tabs.Add(tab)
	}
	return tabs
}

// renderLanguageSwitch offers each other language under its own name.
func (p *page) renderLanguageSwitch() *dom.Node {
	if p.shell.Locked && p.address.languageFixed {
		return nil
	}
	group := dom.E("div", "languages")
	for _, lang := range words.Languages() {
		if lang != p.lang() {
			group.Add(ui.Button("", lang.Name(), func() { p.chooseLanguage(lang) }).Class("quiet").Attr("lang", string(lang), "id", "lang-"+string(lang)))
		}
	}
	return group
}

func (p *page) openMenu() {
	p.openDialog("page.menu", func() *dom.Node {
		keys := dom.E("ul", "plain-list")
		for _, key := range []string{"keys.grid", "keys.sums", "keys.lesson"} {
			keys.Add(dom.E("li", "", p.say(key)))
		}
		return dom.E("div", "stack", p.offlinePanelSlot(),
			dom.E("h3", "", p.say("keys.title")), keys,
			dom.E("h3", "", p.say("privacy.title")), dom.E("p", "", p.say("privacy.text")))
	})
}
