package app

import (
	"slices"

	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/ui/dom"
)

// renderRule states the rule of completion, and holds its settings one tap away.
func (c *checkScreen) renderRule() *dom.Node {
	s := c.state
	rule, fault := s.Rule.Parse()
	title := c.say("check.rule", "rule", s.RuleName(c.lang()))
	if c.shell.Locked {
		return dom.When(s.Rule != check.Rule{}, dom.E("p", "muted", title).Attr("id", "rule"))
	}
	changes := func(change func(*check.Rule, string)) func(string) {
		return func(value string) {
			next := c.state.Rule
			change(&next, value)
			c.set(c.state.WithRule(next))
		}
	}
	kinds := make([]choice, len(check.RuleKinds))
	for i, kind := range check.RuleKinds {
		kinds[i] = choice{value: "kind-" + kind, label: check.KindName(c.lang(), kind, s.Sheet.Order())}
	}
	message, sumKey := "", "check.rule.sum"
	if fault != nil && (s.Rule.Kind != check.Listed || s.Rule.List != "") {
		message = fault(c.lang())
	}
	if rule.Product {
		sumKey = "check.rule.product"
	}
	return dom.E("div", "", fold("rule", title,
		labelled(c.say("check.rule.numbers"), menu("numbers", "kind-"+s.Rule.Kind, kinds,
			changes(func(r *check.Rule, value string) { r.Kind = value[len("kind-"):] }))),
		dom.When(s.Rule.Kind == check.Listed, labelled(c.say("check.rule.list"),
			textField("list", s.Rule.List, changes(func(r *check.Rule, text string) { r.List = text }), nil).
				Attr("aria-describedby", "rule-problem"))),
		labelled(c.say(sumKey), textField("sum", s.Rule.Sum, changes(func(r *check.Rule, text string) { r.Sum = text }), nil).
			Attr("placeholder", c.say("check.rule.unknown"), "aria-describedby", "rule-problem")),
		problem("rule-problem", message),
		checkbox("products", c.say("check.rule.products"), s.Rule.Product, func(on bool) {
			c.set(c.state.WithProducts(on))
		})).On("toggle", func(dom.Event) { reveal("#rule") }))
}

func (c *checkScreen) renderPuzzleButton() *dom.Node {
	if c.shell.Locked || !c.state.CanBePuzzle() || c.state.Sheet.Empty() || !slices.Contains(c.modeNames, "practice") {
		return nil
	}
	return button("share", c.say("check.puzzle"), c.asks(check.Puzzle)).Attr("id", "puzzle")
}
