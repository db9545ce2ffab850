package main

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/solve"
)

var puzzleCommand = command{"puzzle", "ORDER", "level numbers seed json",
	[]string{"magic puzzle 4 --level hard", "magic puzzle 3 --numbers=-4..4 --seed 7 --json"}, (*call).puzzle}

func (c *call) puzzle() (int, error) {
	spec, err := c.puzzleSpec()
	if err != nil {
		return badInput, err
	}
	seed, err := c.seed()
	if err != nil {
		return badInput, err
	}
	made, err := puzzle.Generate(spec, seed)
	if err != nil {
		return badInput, errors.New(c.lang.PuzzleError(err))
	}
	if c.has("json") {
		exactSeed := magic.FromRat(new(big.Rat).SetUint64(made.Seed))
		c.writeJSON(member{"clues", made.Clues}, member{"solution", made.Solution},
			member{"level", made.Level.String()}, member{"seed", jsonNumber(exactSeed)})
		return yes, nil
	}
	c.say(c.lang.Say("command.puzzle", "level", strings.ToLower(c.lang.PuzzleLevel(made.Level)), "seed", strconv.FormatUint(made.Seed, 10)),
		c.lang.PuzzleRules(spec.Order, made.Rule, made.Style), "")
	c.writeTable(made.Clues, notation.Text, made.Style)
	return yes, nil
}

func (c *call) puzzleSpec() (spec puzzle.Spec, err error) {
	if spec.Order, err = c.order(); err != nil {
		return spec, err
	}
	if c.has("level") {
		if spec.Level, err = puzzle.ParseLevel(c.flags["level"]); err != nil {
			return spec, errors.New(c.lang.PuzzleError(err))
		}
	}
	numbers, err := solve.ParseNumbers(c.flags["numbers"])
	if err != nil {
		return spec, errors.New(c.lang.RuleError(err))
	}
	if numbers.Kind() != solve.KindNormal {
		spec.Numbers = numbers
	}
	if strings.Contains(c.flags["numbers"], "/") {
		spec.Kind = puzzle.Fractions
	}
	return spec, nil
}
