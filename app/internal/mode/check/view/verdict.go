package view

import (
	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

func (c *screen) renderVerdict(view check.View) *dom.Node {
	f := view.Findings
	sentences := f.Verdict
	waiting := view.Stale && c.examiner.answered.Sheet != view.Sheet || len(sentences) == 0
	switch {
	case view.Sheet.Empty() && !c.Locked():
		sentences = []string{c.Say("verdict.empty"), c.Say("check.invitation")}
	case waiting:
		sentences = []string{c.Say("check.checking")}
	case view.Completion.Answer != nil:
		sentences = nil // the answer says more
	}
	verdict := dom.E("div", "check-verdict").Attr("id", "verdict", "role", "status").
		ClassIf(!waiting && !f.BreaksRule && (f.Has(magic.Magic) && !view.Rule.Product || f.Has(magic.Multiplicative)), "is-magic")
	for _, sentence := range sentences {
		verdict.Add(dom.E("p", "", sentence))
	}
	var mend *dom.Node
	if m := view.Mend(); m != nil {
		key := "check.mend.change"
		if m.Swap {
			key = "check.mend.swap"
		}
		const mostAlwaysInView = 10
		mend = dom.E("div", "row",
			ui.Button("tick", c.Say(key), c.doesThenFocuses("#grid", func(s check.State) check.State { return s.Mended(m) })).Attr("id", "mend"),
			dom.When(view.Sheet.Order() > mostAlwaysInView,
				ui.Button("", c.Say("check.mend.show"), c.does(func(s check.State) check.State { return s.PointingAt(m) })).Attr("id", "mend-show")))
	}
	var zeros *dom.Node
	if !waiting && f.ManyZeros {
		zeros = dom.E("div", "row", ui.Button("erase", c.Say("check.zeros"), c.doesThenFocuses("#grid", check.State.WithoutZeros)).Attr("id", "zeros"))
	}
	return dom.E("div", "stack check-findings", zeros, verdict, mend).ClassIf(sentences == nil, "unseen")
}

// renderProperties shows every property as a button that lights its evidence on the grid.
func (c *screen) renderProperties(view check.View) *dom.Node {
	f := view.Findings
	if !f.Checked && view.Property == "" {
		return nil
	}
	chips := dom.E("div", "check-chips").Attr("role", "group", "aria-labelledby", "properties-title")
	for _, p := range magic.Properties() {
		mark, key := "close", "check.property.no"
		if f.Has(p) {
			mark, key = "tick", "check.property.yes"
		}
		name, picked := words.Capital(c.Lang().PropertyName(p)), p
		if view.Property == p {
			picked = ""
		}
		chips.Add(ui.Button(mark, name, func() { c.set(c.state.WithProperty(picked)) }).ClassIf(f.Has(p), "holds").
			Attr("id", "property-"+string(p), "aria-label", c.Say(key, "name", name), "title", c.Lang().PropertyMeaning(p)).
			Aria("pressed", view.Property == p))
	}
	return dom.E("section", "stack check-properties",
		dom.E("h2", "", c.Say("check.properties"), " ", dom.E("span", "muted small", c.Say("check.properties.help"))).Attr("id", "properties-title"),
		chips, c.renderProof(view)).Attr("id", "properties")
}

func (c *screen) renderProof(view check.View) *dom.Node {
	text := dom.E("div", "stack").Attr("id", "proof", "role", "status")
	if view.Property == "" {
		return dom.E("div", "unseen", text)
	}
	text.Add(dom.E("p", "muted", c.Lang().PropertyMeaning(view.Property)))
	proof := view.Findings.Proof
	if proof == nil || c.examiner.answered.Property != view.Property {
		return dom.E("div", "check-proof", text.Add(dom.E("p", "", c.Say("check.checking"))))
	}
	text.Add(dom.E("p", "", proof.Summary), dom.When(proof.Caption != "", dom.E("p", "", dom.E("strong", "", proof.Caption))))
	card := dom.E("div", "check-proof", text)
	if proof.Examples > 1 {
		card.Add(c.renderPager("example", c.Say("check.example", "index", view.Example+1, "total", proof.Examples),
			func(by int) { c.set(c.state.NextExample(by, proof.Examples)) }))
	}
	return card
}

// renderPager steps through examples or solutions. The name starts its ids and ends its keys.
func (c *screen) renderPager(name, position string, step func(by int)) *dom.Node {
	return dom.E("div", "check-pager",
		ui.IconButton("back", c.Say("check.previous."+name), func() { step(-1) }).Attr("id", name+"-previous"),
		dom.E("span", "", position).Attr("id", name+"-position", "role", "status"),
		ui.IconButton("forward", c.Say("check.next."+name), func() { step(1) }).Attr("id", name+"-next"))
}
