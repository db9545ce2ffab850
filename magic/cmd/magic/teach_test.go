package main

import (
	"strings"
	"testing"

	"magicsquare/magic"
	"magicsquare/magic/program"
	"magicsquare/magic/words"
)

// Package program runs these same texts.
func TestCodePrintsTheLibrarysProgram(t *testing.T) {
	for _, lang := range words.Languages() {
		for _, m := range magic.Methods()[:3] {
			for _, in := range program.Languages() {
				got := runMagic("", nil, "code", "--method", m.Name(), "--in", string(in), "--lang", string(lang))
				if got != (outcome{stdout: strings.Join(lang.Program(program.For(m, in)), "\n") + "\n"}) {
					t.Errorf("%+v", got)
				}
			}
		}
	}
}
