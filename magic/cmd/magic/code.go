package main

import (
	"slices"

	"magicsquare/magic"
	"magicsquare/magic/program"
)

var codeCommand = command{"code", "", "method in",
	[]string{"magic code --in python", "magic code --method strachey --in c > strachey.c"}, (*call).code}

func (c *call) code() (int, error) {
	in, err := c.choice("in", names(program.Languages())...)
	if err != nil {
		return badInput, err
	}
	language := program.Languages()[max(in, 0)]
	method, err := c.method(func(m magic.Method) bool { return program.For(m, language) != nil })
	if err != nil {
		return badInput, err
	}
	c.say(c.lang.Program(program.For(method, language))...)
	return yes, nil
}

// method returns the method that --method names among those that serve, or else the first.
func (c *call) method(serves func(magic.Method) bool) (magic.Method, error) {
	methods := slices.DeleteFunc(magic.Methods(), func(m magic.Method) bool { return !serves(m) })
	choices := make([]string, len(methods))
	for i, m := range methods {
		choices[i] = m.Name()
	}
	at, err := c.choice("method", choices...)
	return methods[max(at, 0)], err
}
