package app

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/mode/check"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/dom"
)

// checkIntake is the text in the paste dialog. It outlives the dialog, so that closing it loses nothing.
type checkIntake struct {
	check.Intake
	shown bool // the text box holds Data
}

const intakeTitle = "check.open.title"

// listenForGrids takes a paste or a dropped file anywhere on the page.
func (c *checkScreen) listenForGrids() {
	on := func(event string, handle func(e browser.Value)) {
		browser.Listen(browser.Document(), event, func(e browser.Value) {
			if c.screen() == c && (c.dialog == nil || c.dialog.titleKey == intakeTitle) {
				handle(e)
			}
		})
	}
	on("paste", func(e browser.Value) {
		if !inTextField(e) {
			c.takeTransfer(e, e.Get("clipboardData"))
		}
	})
	hasFiles := func(e browser.Value) bool {
		return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
	}
	on("dragover", func(e browser.Value) {
		if hasFiles(e) || !inTextField(e) {
			e.Call("preventDefault")
		}
	})
	on("drop", func(e browser.Value) {
		if hasFiles(e) || !inTextField(e) {
			c.takeTransfer(e, e.Get("dataTransfer"))
		}
	})
}

func inTextField(e browser.Value) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", "input[type=text], textarea").Truthy()
}

func (c *checkScreen) takeTransfer(e, transfer browser.Value) {
	e.Call("preventDefault")
	defer c.Update()
	text, files := transfer.Call("getData", "text/plain").String(), transfer.Get("files")
	// A spreadsheet copies a picture along with its cells; a file manager drags a name along with its file.
	isFile := files.Length() > 0 && (text == "" || e.Get("type").String() == "drop")
	next, isNumber := c.state.WithNumber(text, c.lang())
	switch {
	case isNumber && !isFile && c.dialog == nil:
		c.set(next)
	case c.shell.Locked:
	case isFile:
		c.takeFile(files.Index(0))
	case text != "":
		c.take(check.Intake{Data: []byte(text)})
	}
}

func (c *checkScreen) takeFile(file browser.Value) {
	if file.Get("size").Float() > check.MaxTextMB<<20 {
		c.refuse(check.TooMuchText())
		return
	}
	browser.Await(file.Call("arrayBuffer"), func(buffer browser.Value, ok bool) {
		defer c.Update()
		if !ok {
			c.refuse(check.Refused("check.open.unreadable", "name", file.Get("name").String()))
			return
		}
		array := browser.Window().Get("Uint8Array").New(buffer)
		data := make([]byte, array.Length())
		goapp.CopyBytesToGo(data, array)
		c.take(check.Intake{Data: data})
	})
}

func (c *checkScreen) take(in check.Intake) {
	next, rest := c.state.Taking(in)
	if rest.Problem != nil {
		c.refuse(rest)
		return
	}
	c.intake = checkIntake{}
	c.set(next)
	c.closeDialog()
}

// refuse opens the text for correction. A file that has none leaves the box as it was.
func (c *checkScreen) refuse(in check.Intake) {
	if in.Data == nil {
		in.Data = c.intake.Data
	}
	c.intake.Intake = in
	c.openIntake()
}

func (c *checkScreen) openIntake() {
	c.loadEarlier()
	c.intake.shown = false
	c.openDialog(intakeTitle, c.renderIntake)
	if c.focus("#text"); len(c.intake.Choices) > 0 {
		c.focus("#settle-1")
	}
}

func (c *checkScreen) renderIntake() *dom.Node {
	in := &c.intake
	// The box is filled by hand: go-app would trim the text, and a leading tab is a blank cell.
	if !in.shown {
		in.shown = true
		browser.AfterRender(func() { browser.Find("#text").Set("value", editableText(in.Data)) })
	}
	box := dom.E("textarea", "check-text").
		Attr("id", "text", "rows", "7", "wrap", "off", "autocapitalize", "off", "autocorrect", "off", "spellcheck", "false",
			"placeholder", "8 1 6\n3 _ 7\n4 9 2", "aria-describedby", "text-problem").
		Aria("invalid", in.Problem != nil).
		OnValue("input", func(text string) { in.Data, in.Choices = []byte(text), nil })
	message := ""
	if in.Problem != nil {
		message = in.Problem(c.lang())
	}
	choices := dom.E("div", "row")
	for i, choice := range in.Choices {
		choices.Add(ui.Button("", choice.Label(c.lang()), func() { c.take(in.Settled(choice)) }).
			Attr("id", "settle-"+strconv.Itoa(i+1), "aria-describedby", "text-problem"))
	}
	return dom.E("div", "stack", ui.Labelled(c.say("check.open.label"), box), ui.Problem("text-problem", message),
		dom.When(len(in.Choices) > 0, choices),
		dom.E("div", "row",
			ui.Button("", c.say("check.open.read"), func() { c.take(check.Intake{Data: in.Data}) }).Class("primary").Attr("id", "read"),
			ui.Button("", c.say("check.open.file"), func() { browser.Find("#file").Call("click") }).Attr("id", "choose-file"),
			dom.E("input", "").Attr("id", "file", "type", "file").Flag("hidden", true).On("change", c.fileChosen)),
		dom.E("p", "muted small", c.say("check.open.help")), c.renderEarlierButton())
}

func (c *checkScreen) fileChosen(e dom.Event) {
	if files := e.Get("target").Get("files"); files.Length() > 0 {
		c.takeFile(files.Index(0))
	}
	e.Get("target").Set("value", "") // so that the same file, once corrected, can be chosen again
}

func (c *checkScreen) renderEarlierButton() *dom.Node {
	if c.state.Earlier == nil {
		return nil
	}
	return ui.Button("undo", c.say("check.earlier.open", "n", c.state.Earlier.Sheet.Order()), func() {
		c.set(c.state.WithEarlier())
		c.closeDialog()
	}).Attr("id", "open-earlier")
}

// editableText decodes a file for the text box. Past a few megabytes a browser's
// box hangs, so it stays empty and the file is to be corrected where it came from.
func editableText(data []byte) any {
	const mostBytes = 4 << 20
	encoding := "windows-1252"
	switch {
	case len(data) > mostBytes:
		return ""
	case bytes.HasPrefix(data, []byte("\xfe\xff")), len(data) > 1 && data[0] == 0:
		encoding = "utf-16be"
	case bytes.HasPrefix(data, []byte("\xff\xfe")), len(data) > 1 && data[1] == 0:
		encoding = "utf-16le"
	case utf8.Valid(data):
		encoding = "utf-8"
	}
	return browser.Window().Get("TextDecoder").New(encoding).Call("decode", browser.Bytes(data))
}
