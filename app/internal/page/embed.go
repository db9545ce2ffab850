package page

import (
	"magicsquare/app/internal/browser"
	handoutview "magicsquare/app/internal/handout/view"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// embedFrame is what the page knows of the frame that a host gives it.
type embedFrame struct {
	toldHeight int
	watching   bool
}

// newTabLink leads to the full page, for what a frame forbids or has no room for.
func (p *page) newTabLink() *dom.Node {
	address := browser.PageAddress() + "#" + p.currentLink().Without(link.Embed).String()
	return dom.E("a", "button quiet shrinks", ui.Icon("outside"), dom.E("span", "", p.Say("embed.new-tab"))).
		Attr("id", "new-tab", "href", address, "target", "_blank", "rel", "noopener", "title", p.Say("embed.new-tab")).
		On("click", func(e dom.Event) {
			// A sandbox ignores a link in silence, but answers this call.
			if e.PreventDefault(); !browser.OpenTab(address) {
				p.OpenDialog(ui.Dialog{TitleKey: "embed.new-tab", Body: func() *dom.Node {
					return dom.E("div", "stack", dom.E("p", "", p.Say("embed.new-tab.refused")), handoutview.CopyField(p, "new-tab-link", address))
				}})
			}
		})
}

// reportHeight tells the host how tall the frame would like to be. The answer
// depends on the frame's width and content, never on its height, so a host that
// obeys it starts no loop.
func (p *page) reportHeight() {
	if !p.shell.Embed || !browser.Framed() {
		return
	}
	if !p.frame.watching {
		p.frame.watching = true
		browser.Listen(browser.Window(), "resize", func(browser.Value) { p.reportHeight() })
		browser.Listen(browser.Document(), "click", func(browser.Value) { p.Update() }) // a fold opens without our help
	}
	heightOf := func(selector string) (height int) {
		if element := browser.Find(selector); element.Truthy() {
			return element.Get("offsetHeight").Int()
		}
		return 0
	}
	const padding, sideBySideFrom, stage = 24, 640, 440 // as in the style sheet
	width := browser.Window().Get("innerWidth").Int()
	height := heightOf(".workspace-top") + contentHeight(browser.Find(".panel"))
	if width >= sideBySideFrom {
		height = max(height, stage)
	} else {
		height += min(width, stage)
	}
	height += heightOf(".header") + heightOf("#notice") + padding
	// Shrinking by a line or two as sentences change would make the host's page jump.
	if told := p.frame.toldHeight; height > told || height < told-80 {
		p.frame.toldHeight = height
		browser.TellHost(map[string]any{"type": "magicsquare:height", "version": 1, "height": height})
		browser.TellHost(map[string]any{"subject": "lti.frameResize", "height": height})
	}
}

// contentHeight measures an element's children, since the element itself stretches with the frame.
func contentHeight(element browser.Value) int {
	if !element.Truthy() {
		return 0
	}
	contents := browser.Document().Call("createRange")
	contents.Call("selectNodeContents", element)
	return contents.Call("getBoundingClientRect").Get("height").Int()
}
