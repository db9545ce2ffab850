package app

import (
	"strconv"
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// checkOrderField is the order while it is being typed. It takes effect on
// Enter or on leaving, so that the 1 of 12 does not cut the grid down.
type checkOrderField struct {
	text            string
	typing, refused bool
}

func (c *checkScreen) renderTools() *dom.Node {
	s := c.state
	history := dom.E("div", "check-history",
		ui.UsableIf(s.CanUndo(), ui.IconButton("undo", c.say("check.undo"), c.does(check.State.Undone)).Attr("id", "undo")),
		ui.UsableIf(s.CanRedo(), ui.IconButton("redo", c.say("check.redo"), c.does(check.State.Redone)).Attr("id", "redo")))
	if c.shell.Locked {
		return dom.E("div", "check-tools", history)
	}
	message := ""
	if c.order.refused {
		message = c.say("check.order.refused", "text", words.Excerpt(c.order.text), "limit", check.MaxOrder)
	}
	return dom.E("div", "check-tools", c.renderOrder(), history,
		dom.E("div", "check-sources",
			ui.Button("", c.say("check.open"), c.openIntake).Attr("id", "open"),
			ui.Button("", c.say("check.gallery"), c.openGallery).Attr("id", "gallery"),
			c.exportButton(c.exportable)),
		ui.Problem("order-problem", message))
}

func (c *checkScreen) renderOrder() *dom.Node {
	n := c.state.Sheet.Order()
	stepper := func(iconName, key string, by int) *dom.Node {
		resize := func() { c.set(c.state.Resized(c.state.Sheet.Order() + by)) }
		return ui.UsableIf(n+by >= 1 && n+by <= check.MaxOrder, ui.IconButton(iconName, c.say(key), resize).Attr("id", "order-"+iconName))
	}
	text := strconv.Itoa(n)
	if c.order.typing {
		text = c.order.text
	}
	field := ui.TextField("order", text, func(text string) { c.order = checkOrderField{text: text, typing: true} }, c.commitOrder).
		Attr("inputmode", "numeric", "enterkeyhint", "go", "aria-describedby", "order-problem").Aria("invalid", c.order.refused).
		On("focus", func(e dom.Event) { e.Get("target").Call("select") })
	return dom.E("div", "stepper", dom.E("label", "", c.say("build.order")).Attr("for", "order"),
		stepper("minus", "build.order.down", -1), field, stepper("plus", "build.order.up", 1))
}

func (c *checkScreen) commitOrder() {
	if !c.order.typing {
		return
	}
	order, ok := link.Int(strings.TrimSpace(c.order.text), 1, check.MaxOrder)
	if c.order.refused = !ok; ok {
		c.order = checkOrderField{}
		c.set(c.state.Resized(order))
	}
}

// renderMore holds the lesser actions on the whole grid.
func (c *checkScreen) renderMore() *dom.Node {
	return dom.E("div", "row check-more", c.renderPuzzleButton(),
		dom.When(!c.shell.Locked, ui.UsableIf(!c.state.Sheet.Empty(), ui.Button("erase", c.say("check.clear"), c.does(check.State.Cleared)).Attr("id", "clear"))),
		ui.Button("square", c.say("keypad.name"), func() { c.showKeypad = !c.showKeypad }).Attr("id", "keypad").Aria("pressed", c.showKeypad))
}

func (c *checkScreen) openGallery() {
	exhibits := magic.Gallery()
	c.openDialog("check.gallery.title", func() *dom.Node {
		list := dom.E("div", "check-gallery")
		for _, e := range exhibits {
			size := strconv.Itoa(e.Grid.Order())
			list.Add(dom.E("button", "button",
				dom.E("strong", "", c.lang().ExhibitName(e.ID)), " ", dom.E("span", "muted", size+" × "+size), " ",
				dom.E("span", "small", c.lang().ExhibitNote(e.ID))).
				Attr("type", "button", "id", "exhibit-"+e.ID).
				OnClick(func() {
					c.set(c.state.WithExhibit(e))
					c.closeDialog()
				}))
		}
		return list
	})
}

func (c *checkScreen) exportable() exportable {
	return exportable{Table: c.state.Sheet, Style: c.state.Sheet.Style()}
}

func (c *checkScreen) printMarkup() string { return c.squareMarkup(c.exportable()) }
