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

func TestAWalkThatDropsTwoRowsIsNotSaidToGoUp(t *testing.T) {
	got := runMagic("23 12 1 20 9\n11 5 19 8 22\n4 18 7 21 15\n17 6 25 14 3\n10 24 13 2 16\n", nil, "compare").stdout
	if strings.Contains(got, "goes up") || !strings.Contains(got, "directly below") {
		t.Error(got)
	}
}
