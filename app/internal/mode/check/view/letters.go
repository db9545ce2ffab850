package view

import (
	"strings"

	"magicsquare/app/internal/text/typed"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// valueField is a letter's value while it is being typed.
type valueField struct {
	letter rune
	text   string
	err    error
}

// renderValues has a field for each letter, to see the square with a number in its place.
func (c *screen) renderValues() *dom.Node {
	letters := c.state.Grid.Letters()
	if letters == nil {
		return nil
	}
	fields, message := dom.E("div", "check-values"), ""
	for _, letter := range letters {
		text := c.state.Grid.Value(letter, c.Lang())
		if c.value.letter == letter {
			text = c.value.text
		}
		field := ui.TextField("value-"+string(letter), text, func(text string) {
			next, err := c.state.WithValue(letter, text, c.Lang())
			c.set(next)
			c.value = valueField{letter, text, err}
		}, nil).Attr("aria-describedby", "value-problem")
		fields.Add(dom.E("label", "", ui.Maths(string(letter)+" ="), field))
	}
	if c.value.err != nil && strings.Trim(c.value.text, "-−") != "" {
		message = typed.Refusal(c.value.err, nil)(c.Lang())
	}
	return ui.Titled(c.Say("check.values"), fields, ui.Problem("value-problem", message))
}
