package app

import "magicsquare/app/internal/dom"

// offlineStatusSlot is in the header.
func (p *page) offlineStatusSlot() any { return (*dom.Node)(nil) }

// offlinePanelSlot is in the menu dialog. p.currentLink() is the view that a download opens on.
func (p *page) offlinePanelSlot() any { return (*dom.Node)(nil) }
