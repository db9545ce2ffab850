package view

import (
	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// ownNumbers is the fields of a teacher's numbers. It is a component so as to keep what was typed, which a link may not hold.
type ownNumbers struct {
	goapp.Compo
	Form func() form

	of                string // the numbers that the item had after the last key
	first, step, list string
	why               phrase.Phrase
}

func numbersIn(item link.Link) string {
	return item.Only(link.Kind, link.Start, link.Increment, link.Numbers).String()
}

func (o *ownNumbers) typed() {
	f := o.Form()
	next, why := f.recipe.WithRun(f.Lang(), o.first, o.step)
	if f.recipe.HasList() {
		next, why = f.recipe.WithList(f.Lang(), o.list)
	}
	if o.why = why; why == nil {
		o.of = numbersIn(next.Link())
		f.Take(next.Link())
	}
}

func (o *ownNumbers) Render() goapp.UI {
	f := o.Form()
	if numbers := numbersIn(f.recipe.Link()); numbers != o.of {
		o.of, o.why = numbers, nil
		o.first, o.step, o.list = f.recipe.Typed(f.Lang())
	}
	problem := f.Prefix + "-numbers-problem"
	field := func(name string, text *string) *dom.Node {
		return ui.Labelled(f.Say("practice.own."+name), ui.TextField(f.Prefix+"-"+name, *text, func(typed string) {
			*text = typed
			o.typed()
		}, nil).Attr("aria-describedby", problem, "maxlength", "2000").Aria("invalid", o.why != nil))
	}
	fields := dom.E("div", "settings own-numbers")
	if f.recipe.HasList() {
		fields.Add(field("list", &o.list), nil)
	} else {
		fields.Add(field("first", &o.first), field("step", &o.step))
	}
	return fields.Add(ui.Problem(problem, o.why.In(f.Lang()))).UI()
}
