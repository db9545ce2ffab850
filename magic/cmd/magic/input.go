package main

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"magicsquare/magic/notation"
)

// readGrid reads FILE or standard input, and notes what was set aside.
func (c *call) readGrid() (*notation.Reading, error) { return c.read(false) }

// readLetters is readGrid for a command that also takes cells with letters.
func (c *call) readLetters() (*notation.Reading, error) { return c.read(true) }

func (c *call) read(letters bool) (*notation.Reading, error) {
	decimal, err := c.choice("input-decimal", "point", "comma")
	if err != nil {
		return nil, err
	}
	edges, err := c.choice("edges", "cells", "aside")
	if err != nil {
		return nil, err
	}
	opts := &notation.ReadOptions{
		Decimal: [...]byte{0, '.', ','}[decimal+1],
		Edges:   [...]notation.Edges{notation.EdgesUnknown, notation.EdgesCells, notation.EdgesAside}[edges+1],
		Letters: letters,
		Blank:   c.flags["blank"],
	}
	input, name := c.stdin, "-"
	if len(c.operands) > 0 && c.operands[0] != "-" {
		name = c.operands[0]
		file, err := os.Open(name)
		if err != nil {
			return nil, c.readFailure(name, err)
		}
		defer file.Close()
		input = file
	} else if c.isTerminal(input) {
		c.note(c.lang.Say("command.type-grid"))
	}
	reading, err := notation.ReadFrom(input, opts)
	if err != nil {
		return nil, c.readFailure(name, err)
	}
	for _, sentence := range c.lang.SetAside(reading.Aside) {
		c.note(sentence)
	}
	if reading.BlankLetter != "" {
		c.note(c.lang.Say("command.blank-letter", "letter", reading.BlankLetter))
	}
	return reading, nil
}

// looksLikeAGrid reports whether operands are a grid's cells, typed in place of a file's name.
func looksLikeAGrid(operands []string) bool {
	text := strings.Join(operands, " ")
	if _, err := os.Stat(text); err == nil {
		return false
	}
	return strings.ContainsAny(text, " ,;") && strings.Trim(text, "0123456789 ,;._?/-[]\n") == ""
}

func (c *call) readFailure(name string, err error) error {
	var refusal *notation.Error
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return c.refuse("command.no-file", "name", name)
	case !errors.As(err, &refusal):
		return c.refuse("command.read-failed", "name", name, "cause", cause(err))
	case refusal.Problem.SettledByDecimal():
		return c.refuse("command.settle-decimal", "problem", c.lang.ReadError(err))
	case refusal.Problem.SettledByEdges():
		return c.refuse("command.settle-edges", "problem", c.lang.ReadError(err))
	}
	return errors.New(c.lang.ReadError(err))
}

var convertCommand = command{"convert", "[FILE]", "format decimal-comma input-decimal edges blank",
	[]string{"magic convert square.csv --format markdown"}, (*call).convert}

func (c *call) convert() (int, error) {
	format, err := c.format()
	if err != nil {
		return badInput, err
	}
	reading, err := c.readLetters()
	if err != nil {
		return badInput, err
	}
	c.writeTable(&reading.Written, format, reading.Style)
	return yes, nil
}
