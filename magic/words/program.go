package words

import (
	"strings"

	"magicsquare/magic/program"
)

// Program returns the lines of a program, with its comments and messages in this language.
func (l Lang) Program(p *program.Program) []string {
	return p.Lines(func(code string) string {
		return strings.ReplaceAll(l.Say("program."+code), "\u00a0", " ") // editors flag a no-break space in code
	})
}
