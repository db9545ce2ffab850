// Package app starts the page, with its tables of modes and activities.
package app

import (
	"magicsquare/app/internal/page"
	"magicsquare/magic/words"
)

// Run starts the page in a browser, and does not return.
func Run() { page.Run(modes) }

// Prerender returns the HTML of the page on its default square, to show until Run has started.
func Prerender(lang words.Lang) string { return page.Prerender(modes, lang) }
