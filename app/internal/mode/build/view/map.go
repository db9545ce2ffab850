package view

import (
	"magicsquare/app/internal/mode/build"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/atlas"
	"magicsquare/app/internal/ui/dom"
)

// goFields holds the row and column being typed.
type goFields struct {
	row, col string
	problem  phrase.Phrase
}

func (b *screen) moveCamera(c atlas.Camera) {
	b.set(b.state.WithCamera(c))
	b.Update()
}

// renderLooking is how one finds one's way in a square too large for the screen.
func (b *screen) renderLooking(scene build.Scene) *dom.Node {
	s := b.state
	if !s.CanMap() && !s.OnMap() && !s.HasAt {
		return nil
	}
	jump := func() {
		next, problem := b.state.GoneTo(b.going.row, b.going.col, b.Lang())
		b.going.problem = problem
		b.set(next)
	}
	field := func(name string, text *string) *dom.Node {
		return ui.Labelled(b.Say("build.go."+name), ui.TextField("go-"+name, *text, func(typed string) { *text = typed }, nil).
			Attr("inputmode", "numeric", "aria-describedby", "go-problem").OnEnter(jump))
	}
	shown := map[bool]string{false: "grid", true: "map"}[s.OnMap()]
	forms := []ui.Choice{{Value: "grid", Label: b.Say("map.show.grid")}, {Value: "map", Label: b.Say("map.show.map")}}
	return dom.E("div", "stack",
		dom.E("p", "located", scene.Cell).Attr("id", "located", "role", "status"),
		dom.When(s.CanMap(), ui.Segments(b.Say("map.show"), shown, forms, func(form string) { b.set(b.state.WithMap(form == "map")) }).Attr("id", "forms")),
		dom.When(s.OnMap(), b.renderZoom()),
		dom.E("div", "row fields", field("row", &b.going.row), field("column", &b.going.col), ui.Button("", b.Say("build.go"), jump).Attr("id", "go")),
		ui.Problem("go-problem", b.going.problem.In(b.Lang())),
		dom.When(s.OnMap(), dom.E("p", "muted small", b.Say("map.help")).Attr("id", "map-help")))
}

func (b *screen) renderZoom() *dom.Node {
	camera := b.state.Camera()
	control := func(iconName, name string, to atlas.Camera) *dom.Node {
		return ui.UsableIf(to != camera, ui.Button(iconName, b.Say("map.zoom."+name), func() { b.moveCamera(to) }).Attr("id", "zoom-"+name))
	}
	return dom.E("div", "segments", control("plus", "in", camera.Zoomed(4)), control("minus", "out", camera.Zoomed(0.25)),
		control("", "whole", atlas.Looking(camera.Order, camera.Centre(), 0)))
}

func (b *screen) renderLegend(scene build.Scene) *dom.Node {
	if scene.Least == "" {
		return nil
	}
	return dom.E("div", "legend", dom.E("span", "", scene.Least), dom.E("span", "scale"), dom.E("span", "", scene.Most)).
		Attr("role", "img", "aria-label", b.Say("build.view.legend", "least", scene.Least, "most", scene.Most))
}
