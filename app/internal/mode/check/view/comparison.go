package view

import (
	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
)

func (c *screen) renderCompareButton(view check.View) *dom.Node {
	if view.Comparison() != nil || !view.CanCompare() || c.Concealing() {
		return nil
	}
	key := "check.compare"
	if view.Findings.Has(magic.Magic) {
		key = "check.compare.magic"
	}
	return ui.Button("", c.Say(key), func() {
		c.set(c.state.Comparing(magic.DefaultMethod(view.Grid.Order()).Name()))
		c.Focus("#compare-close, #grid")
	}).Attr("id", "compare")
}

func (c *screen) renderComparison(view check.View) *dom.Node {
	comparison := view.Comparison()
	told := dom.E("div", "check-answer").Attr("id", "comparison", "role", "status")
	if comparison == nil {
		return dom.E("div", "unseen", told)
	}
	told.Add(paragraphs(comparison.Sentences))
	var methods []ui.Choice
	for _, m := range view.Methods() {
		methods = append(methods, ui.Choice{Value: m.Name(), Label: c.Lang().MethodName(m)})
	}
	return dom.E("div", "stack check-proof check-comparison", told,
		dom.When(comparison.Step > 0 && c.Offers("build"), ui.Button("play", c.Say("check.compare.lesson"), func() {
			c.GoTo("build", comparison.Lesson(view.Grid.Order()))
			c.Focus("#grid")
		}).Class("primary").Attr("id", "compare-lesson")),
		dom.E("div", "row fields",
			ui.Labelled(c.Say("check.compare.method"), ui.Menu("compare-method", comparison.Method, methods, func(name string) { c.set(c.state.Comparing(name)) })),
			dom.When(view.Method != "", ui.IconButton("close", c.Say("check.compare.close"),
				c.doesThenFocuses("#compare, #grid", func(s check.State) check.State { return s.Comparing("") })).Attr("id", "compare-close"))))
}
