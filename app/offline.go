package app

import (
	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/browser/offline"
	"magicsquare/app/internal/handout/bundle"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// offlineStatusSlot is in the header: "ready offline", or the offer of an update.
func (p *page) offlineStatusSlot() *dom.Node {
	status := offline.Watch(p.Update)
	region := dom.E("div", "offline-status").Attr("id", "offline-status", "role", "status")
	switch {
	case status.Update:
		region.Add(p.updateButton("update"))
	case status.Copy == offline.Ready:
		region.Add(dom.E("span", "offline-ready", ui.Icon("tick"), p.say("offline.ready")))
	}
	return region
}

func (p *page) updateButton(id string) *dom.Node {
	return ui.Button("rotate", p.say("offline.update"), func() {
		p.address.history.Flush()
		offline.ApplyUpdate()
	}).Class("primary").Attr("id", id, "title", p.say("offline.update.text"))
}

// offlinePanelSlot is in the menu dialog.
func (p *page) offlinePanelSlot() *dom.Node {
	status := offline.Watch(p.Update)
	return dom.E("div", "stack offline-panel",
		dom.E("h3", "", p.say("offline.title")),
		dom.E("p", "", p.say("offline.copy."+string(status.Copy))).Attr("id", "offline-copy"),
		dom.When(status.Update, dom.E("div", "stack", dom.E("p", "", p.say("offline.update.text")), p.updateButton("update-now"))),
		p.renderInstall(status.Install),
		dom.E("h3", "", p.say("offline.file.title")),
		dom.E("p", "", p.say("offline.file.text")),
		p.singleFileButton("download-app", p.currentLink),
	).Attr("id", "offline")
}

func (p *page) renderInstall(install offline.Install) *dom.Node {
	switch install {
	case offline.ByPrompt:
		return ui.Button("plus", p.say("offline.install"), func() {
			offline.PromptInstall()
			p.focus("#download-app") // this button goes away
		}).Class("primary").Attr("id", "install")
	case offline.ByHand:
		return dom.E("div", "stack", dom.E("p", "", p.say("offline.ios")), dom.E("ol", "plain-list",
			dom.E("li", "", p.say("offline.ios.share"), " ", ui.Icon("share")),
			dom.E("li", "", p.say("offline.ios.add")),
			dom.E("li", "", p.say("offline.ios.open")),
		)).Attr("id", "install-steps")
	case offline.Installed:
		return dom.E("p", "", p.say("offline.installed"))
	}
	return nil
}

// bundling is true while the single file is being assembled.
var bundling bool

func (p *page) singleFileButton(id string, view func() link.Link) *dom.Node {
	return ui.UsableIf(!bundling, ui.Button("download", p.say("offline.file"), func() { p.downloadSingleFile(view()) })).Attr("id", id)
}

func (p *page) downloadSingleFile(view link.Link) {
	bundling = true
	p.toast(p.say("offline.file.working"))
	bundle.SingleFile(view.String(), func(file []byte, err error) {
		bundling = false
		if err != nil {
			p.toast(p.say("offline.file.failed"))
			return
		}
		p.download(browser.File(p.say("offline.file.name"), "text/html", file))
	})
}
