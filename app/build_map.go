package app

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

func (b *buildScreen) moveCamera(c atlas.Camera) {
	b.set(b.state.WithCamera(c))
	b.Update()
}

// renderLooking is how one finds one's way in a square too large for the screen.
func (b *buildScreen) renderLooking(scene build.Scene) *dom.Node {
	s := b.state
	if !s.CanMap() && !s.OnMap() && !s.HasAt {
		return nil
	}
	jump := func() {
		next, problem := b.state.GoneTo(b.going.row, b.going.col)
		b.going.problem = problem
		b.set(next)
	}
	field := func(name string, text *string) *dom.Node {
		return ui.Labelled(b.say("build.go."+name), ui.TextField("go-"+name, *text, func(typed string) { *text = typed }, nil).
			Attr("inputmode", "numeric", "aria-describedby", "go-problem").On("keydown", ui.OnEnter(jump)))
	}
	shown := map[bool]string{false: "grid", true: "map"}[s.OnMap()]
	forms := []ui.Choice{{Value: "grid", Label: b.say("map.show.grid")}, {Value: "map", Label: b.say("map.show.map")}}
	return dom.E("div", "stack",
		dom.E("p", "located", scene.Cell).Attr("id", "located", "role", "status"),
		dom.When(s.CanMap(), ui.Segments(b.say("map.show"), shown, forms, func(form string) { b.set(b.state.WithMap(form == "map")) }).Attr("id", "forms")),
		dom.When(s.OnMap(), b.renderZoom()),
		dom.E("div", "row fields", field("row", &b.going.row), field("column", &b.going.col), ui.Button("", b.say("build.go"), jump).Attr("id", "go")),
		ui.Problem("go-problem", b.going.problem.In(b.lang())),
		dom.When(s.OnMap(), dom.E("p", "muted small", b.say("map.help")).Attr("id", "map-help")))
}

func (b *buildScreen) renderZoom() *dom.Node {
	camera := b.state.Camera()
	control := func(iconName, name string, to atlas.Camera) *dom.Node {
		return ui.UsableIf(to != camera, ui.Button(iconName, b.say("map.zoom."+name), func() { b.moveCamera(to) }).Attr("id", "zoom-"+name))
	}
	return dom.E("div", "segments", control("plus", "in", camera.Zoomed(4)), control("minus", "out", camera.Zoomed(0.25)),
		control("", "whole", atlas.Looking(camera.Order, camera.Centre(), 0)))
}

func (b *buildScreen) renderLegend(scene build.Scene) *dom.Node {
	if scene.Least == "" {
		return nil
	}
	return dom.E("div", "legend", dom.E("span", "", scene.Least), dom.E("span", "scale"), dom.E("span", "", scene.Most)).
		Attr("role", "img", "aria-label", b.say("build.view.legend", "least", scene.Least, "most", scene.Most))
}
