package app

import (
	"magicsquare/app/internal/dom"
	"magicsquare/app/internal/link"
)

// course is what the page knows of the course site that runs it.
type course struct{}

// resumedLink is given the first link, and returns the one to open.
func (p *page) resumedLink(first link.Link) link.Link { return first }

// reportProgress runs after each drawing.
func (p *page) reportProgress() { _ = p.course }

// renderCourseDownload is in the Share dialog.
func (p *page) renderCourseDownload() *dom.Node { return nil }
