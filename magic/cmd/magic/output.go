package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"magicsquare/magic"
	"magicsquare/magic/algebra"
	"magicsquare/magic/notation"
)

// progressOrder is where writing starts to take long enough to show its progress.
const progressOrder = 2000

// writeTable leaves a failure in c.out, for run to report.
func (c *call) writeTable(t magic.Table, format notation.Format, style magic.Style) {
	opts := notation.WriteOptions{Style: style, DecimalComma: c.has("decimal-comma")}
	if t.Order() >= progressOrder && c.isTerminal(c.stderr) && !c.isTerminal(c.stdout) {
		var shown time.Time
		var line string
		opts.Progress = func(done, total int64) error {
			if time.Since(shown) >= 100*time.Millisecond {
				shown = time.Now()
				line = c.lang.Say("command.progress", "row", (done-1)/int64(t.Order())+1, "order", t.Order(), "percent", done/(total/100))
				fmt.Fprint(c.stderr, "\r", line)
			}
			return nil
		}
		defer func() { fmt.Fprint(c.stderr, "\r", strings.Repeat(" ", len(line)), "\r") }()
	}
	_ = notation.Write(c.out, t, format, &opts)
}

// A member is one key of a JSON object. Grids and lists of numbers are streamed.
type member struct {
	key   string
	value any
}

func (c *call) writeJSON(members ...member) {
	opening := "{"
	for _, m := range members {
		fmt.Fprintf(c.out, "%s%q:", opening, m.key)
		opening = ","
		switch value := m.value.(type) {
		case magic.Table:
			_ = notation.Write(oneLine{c.out}, value, notation.JSON, nil)
		case []magic.Number:
			c.out.WriteByte('[')
			for i, x := range value {
				if i > 0 {
					c.out.WriteByte(',')
				}
				c.out.Write(jsonNumber(x))
			}
			c.out.WriteByte(']')
		default:
			text, _ := json.Marshal(value) // plain values, which cannot fail
			c.out.Write(text)
		}
	}
	c.say("}")
}

// oneLine drops the line breaks and indents of a JSON grid.
type oneLine struct{ out *bufio.Writer }

func (w oneLine) Write(text []byte) (int, error) {
	_, err := w.out.WriteString(strings.NewReplacer("\n", "", " ", "").Replace(string(text)))
	return len(text), err
}

func jsonLetters(values algebra.Values) map[string]json.RawMessage {
	letters := map[string]json.RawMessage{}
	for letter, value := range values {
		letters[string(letter)] = jsonExpr(value)
	}
	return letters
}

func jsonExpr(e algebra.Expr) json.RawMessage {
	if x, ok := e.Number(); ok {
		return jsonNumber(x)
	}
	return strconv.AppendQuote(nil, e.String())
}

// jsonNumber is a number if a reader that uses floats gets it exactly, and otherwise a string.
func jsonNumber(x magic.Number) json.RawMessage {
	if v, ok := x.Int64(); ok && max(v, -v) <= 1<<53 {
		return strconv.AppendInt(nil, v, 10)
	}
	return strconv.AppendQuote(nil, x.String())
}
