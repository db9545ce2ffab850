package main

import (
	"errors"

	"magicsquare/magic"
	"magicsquare/magic/compare"
)

var compareCommand = command{"compare", "[FILE]", "method json input-decimal edges",
	[]string{"python3 siamese.py 5 | magic compare", "magic compare square.txt --method lux --json"}, (*call).compare}

func (c *call) compare() (int, error) {
	method, err := c.method(magic.Method.HasFormula)
	if err != nil {
		return badInput, err
	}
	reading, err := c.readGrid()
	if err != nil {
		return badInput, err
	}
	if !c.has("method") {
		method = magic.DefaultMethod(reading.Grid.Order())
	}
	result, err := compare.Grid(reading.Grid, method)
	switch {
	case err != nil:
		return badInput, errors.New(c.lang.OrderError(err))
	case c.has("json"):
		c.writeComparison(result)
	default:
		_, step := result.Step()
		c.say(c.lang.Say("compare.heading", "method", c.lang.MethodName(result.Method), "n", result.Order))
		c.say(c.lang.Comparison(result, step)...)
	}
	if result.Same {
		return yes, nil
	}
	return no, nil
}

type misplaced struct {
	Value    int64 `json:"value"`
	Expected []int `json:"expected"`
	Found    []int `json:"found"`
}

func (c *call) writeComparison(r *compare.Result) {
	place := func(cell *magic.Cell) []int {
		if cell == nil {
			return nil
		}
		return []int{cell.Row + 1, cell.Col + 1}
	}
	var first, mistake any
	if r.First != nil {
		first = misplaced{r.First.Value, place(&r.First.Expected), place(r.First.Found)}
	}
	if r.Mistake != "" {
		mistake = r.Mistake
	}
	c.writeJSON(member{"method", r.Method.Name()}, member{"same", r.Same}, member{"first", first}, member{"mistake", mistake})
}
