package page

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// renderAbout is in the menu dialog. The site builder gathers the notices into the boot script.
func (p *page) renderAbout() *dom.Node {
	return ui.Fold("about", p.Say("about.title"),
		dom.E("p", "", p.Say("about.text", "version", browser.Boot().Get("version").String())),
		dom.E("pre", "", browser.Boot().Get("notices").String()).Attr("lang", "en"))
}
