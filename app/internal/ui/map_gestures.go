package ui

import (
	"math"
	"slices"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui/atlas"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

// A pointer is a finger or the mouse, held down at a point given in shares of the window.
type pointer struct {
	id   int
	x, y float64
}

func (m *Map) pointerOf(e browser.Value) pointer {
	box := m.window().Call("getBoundingClientRect")
	p := pointer{
		x: (e.Get("clientX").Float() - box.Get("left").Float()) / float64(m.side),
		y: (e.Get("clientY").Float() - box.Get("top").Float()) / float64(m.side),
	}
	if id := e.Get("pointerId"); id.Truthy() {
		p.id = id.Int()
	}
	return p
}

func (m *Map) held(p pointer) int {
	return slices.IndexFunc(m.pointers, func(other pointer) bool { return other.id == p.id })
}

// listenToPointers bypasses go-app, which would draw the whole page again at every movement.
func (m *Map) listenToPointers() []func() {
	window := m.window()
	release := func(e browser.Value) {
		p := m.pointerOf(e)
		i := m.held(p)
		if i < 0 {
			return
		}
		if m.pointers = slices.Delete(m.pointers, i, i+1); !m.dragged && e.Get("type").String() == "pointerup" {
			m.glide(m.camera.On(p.x, p.y)) // a tap pans too, so that nothing needs dragging
		}
	}
	return []func(){
		browser.Listen(window, "pointerdown", func(e browser.Value) {
			if e.Get("button").Int() == 0 {
				m.pointers = append(m.pointers, m.pointerOf(e))
				m.dragged = len(m.pointers) > 1
				browser.Try(func() { window.Call("setPointerCapture", e.Get("pointerId")) })
			}
		}),
		browser.Listen(window, "pointermove", m.pointerMoved),
		// Otherwise Chrome takes a quick swipe for a fling, and spends the next tap on stopping it.
		browser.Listen(window, "touchmove", func(e browser.Value) { e.Call("preventDefault") }),
		browser.Listen(window, "pointerup", release),
		browser.Listen(window, "pointercancel", release),
		browser.Listen(window, "wheel", func(e browser.Value) {
			e.Call("preventDefault")
			distance := e.Get("deltaY").Float()
			if e.Get("deltaMode").Truthy() { // in lines, not pixels
				distance *= 33
			}
			p := m.pointerOf(e)
			m.glide(m.camera.ZoomedAt(math.Exp2(-distance/120), p.x, p.y))
		}),
	}
}

func (m *Map) pointerMoved(e browser.Value) {
	if len(m.pointers) == 0 {
		return
	}
	now := m.pointerOf(e)
	i := m.held(now)
	if i < 0 {
		return
	}
	before := m.pointers[i]
	const tapSlack = 6 // pixels that a tapping finger may slip
	if !m.dragged && math.Hypot(now.x-before.x, now.y-before.y)*float64(m.side) < tapSlack {
		return
	}
	m.pointers[i], m.dragged = now, true
	if len(m.pointers) == 1 {
		// From the window's middle: at an edge the centre may have gone on without it.
		m.glide(m.camera.On(0.5, 0.5).Moved(before.x-now.x, before.y-now.y))
		return
	}
	other := m.pointers[max(1-i, 0)]
	spread := func(p pointer) float64 { return max(math.Hypot(p.x-other.x, p.y-other.y), 0.01) }
	m.glide(m.camera.ZoomedAt(spread(now)/spread(before), other.x, other.y))
}

func (m *Map) keyPressed(e dom.Event) {
	if e.Get("altKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() {
		return
	}
	c, stride := m.camera, 0.1
	if m.readable() {
		stride = 1 / c.Across
	}
	centre := c.Centre()
	switch e.Get("key").String() {
	case "ArrowLeft":
		c = c.Moved(-stride, 0)
	case "ArrowRight":
		c = c.Moved(stride, 0)
	case "ArrowUp":
		c = c.Moved(0, -stride)
	case "ArrowDown":
		c = c.Moved(0, stride)
	case "PageUp":
		c = c.Moved(0, -1)
	case "PageDown":
		c = c.Moved(0, 1)
	case "Home":
		c = atlas.Looking(c.Order, magic.Cell{Row: centre.Row}, c.Zoom())
	case "End":
		c = atlas.Looking(c.Order, magic.Cell{Row: centre.Row, Col: c.Order - 1}, c.Zoom())
	case "+", "=":
		c = c.Zoomed(2)
	case "-":
		c = c.Zoomed(0.5)
	case "0":
		c = atlas.Looking(c.Order, centre, 0)
	default:
		return
	}
	e.PreventDefault()
	m.camera = c
	m.OnCamera(c)
}
