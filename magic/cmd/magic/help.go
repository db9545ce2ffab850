package main

import (
	"fmt"
	"io"
	"strings"

	"magicsquare/magic/notation"
)

func flagUsage(name string) string { return strings.TrimSpace("--" + name + " " + flagValues[name]) }

func (c *call) overview(w io.Writer) {
	fmt.Fprintf(w, "%s\n\n%s\n", c.lang.Say("help.about"), c.lang.Say("help.commands"))
	for _, cmd := range commands {
		fmt.Fprintf(w, "  %-26s%s\n", cmd.usage(), c.lang.Say("help.command."+cmd.name))
	}
	fmt.Fprintf(w, "\n%s\n", c.lang.Say("help.examples"))
	for _, cmd := range commands {
		fmt.Fprintf(w, "  %s\n", cmd.examples[0])
	}
	fmt.Fprintf(w, "\n%s\n%s\n", c.lang.Say("help.more"), c.lang.Say("help.status"))
}

func (c *call) help(cmd command) {
	c.say(cmd.usage(), "", c.lang.Say("help.command."+cmd.name))
	if cmd.operands == "[FILE]" {
		c.say(c.lang.Say("help.file"))
	}
	c.say("", c.lang.Say("help.flags"))
	for _, name := range cmd.flagNames() {
		key := "help.flag." + name
		if c.lang.Has(key + "." + cmd.name) {
			key += "." + cmd.name
		}
		fmt.Fprintf(c.out, "  %-29s%s\n", flagUsage(name), c.lang.Say(key, "formats", strings.Join(names(notation.Formats()), ", ")))
	}
	c.say("", c.lang.Say("help.examples"))
	for _, example := range cmd.examples {
		c.say("  " + example)
	}
	c.say("", c.lang.Say("help.status"))
}
