package main

import (
	"errors"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
)

// checkLetters says yes only to a square that is magic for every value of its letters.
func (c *call) checkLetters(grid *algebra.Grid, style magic.Style) (int, error) {
	result, err := algebra.Check(grid)
	if err != nil {
		return badInput, errors.New(c.lang.LetterError(err))
	}
	status := no
	if result.Verdict == algebra.Always && grid.Blanks() == 0 {
		status = yes
	}
	if c.has("json") {
		c.writeLetterReport(grid, result, status == yes)
		return status, nil
	}
	c.say(c.lang.LetterVerdict(result, style)...)
	for _, line := range result.Lines {
		if line.Blanks == 0 {
			c.say(c.lang.LineTotal(line, style))
		}
	}
	if grid.Blanks() > 0 {
		c.say(c.lang.Say("command.try-solve"))
	}
	return status, nil
}

func (c *call) writeLetterReport(grid *algebra.Grid, result *algebra.Result, isMagic bool) {
	var constant, magicFor any
	properties := []magic.Property{}
	if isMagic {
		constant, properties = jsonExpr(result.Sum), append(properties, magic.Magic, magic.Semimagic)
	}
	if grid.Blanks() == 0 {
		magicFor = [...]string{algebra.Never: "none", algebra.Sometimes: "some", algebra.Always: "all"}[result.Verdict]
	}
	wrong := []wrongLine{}
	commonest, others := result.OddLines()
	for _, line := range others {
		wrong = append(wrong, newWrongLine(line.Line, line.Total, commonest))
	}
	numbers, _ := grid.Numbers()
	c.writeJSON(member{"order", grid.Order()}, member{"constant", constant}, member{"properties", properties}, member{"wrong_lines", wrong},
		member{"repeated", magic.Check(numbers).Repeated}, member{"letters", jsonLetters(result.Letters)}, member{"magic_for", magicFor})
}
