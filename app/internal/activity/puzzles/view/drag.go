package view

import (
	"math"
	"strconv"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui"
	"magicsquare/magic"
)

// drag lets a copy of a tile follow the pointer that has just gone down on it, and reports the cell
// that it is dropped on, if any. A pointer that hardly moves is left to make a click.
func drag(tile, down browser.Value, dropped func(magic.Cell)) {
	const slack = 8 // pixels
	place := func(e browser.Value) (x, y float64) { return e.Get("clientX").Float(), e.Get("clientY").Float() }
	fromX, fromY := place(down)
	var ghost browser.Value
	var stops []func()
	listen := func(event string, handle func(x, y float64)) {
		stops = append(stops, browser.Listen(browser.Window(), event, func(e browser.Value) {
			if e.Get("pointerId").Int() == down.Get("pointerId").Int() {
				handle(place(e))
			}
		}))
	}
	end := func(float64, float64) {
		for _, stop := range stops {
			stop()
		}
		if ghost != nil {
			ghost.Call("remove")
		}
	}
	listen("pointermove", func(x, y float64) {
		if ghost == nil {
			if math.Hypot(x-fromX, y-fromY) < slack {
				return
			}
			ghost = tile.Get("firstChild").Call("cloneNode", true)
			ghost.Set("className", "dragged")
			browser.Document().Get("body").Call("append", ghost)
		}
		ghost.Get("style").Set("cssText", "left:"+strconv.Itoa(int(x))+"px;top:"+strconv.Itoa(int(y))+"px")
	})
	listen("pointercancel", end)
	listen("pointerup", func(x, y float64) {
		end(x, y)
		onShow := tile.Get("isConnected").Bool() // Back, or another finger, may have changed the screen meanwhile
		if under := browser.Document().Call("elementFromPoint", x, y); ghost != nil && onShow && under.Truthy() {
			if cell, ok := ui.CellAt(under); ok {
				dropped(cell)
			}
		}
	})
}
