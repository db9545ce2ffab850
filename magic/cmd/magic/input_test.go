package main

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"magicsquare/magic/notation"
)

// reducedJSON decodes JSON and reduces each value in it, so that equal expressions compare equal.
func reducedJSON(raw json.RawMessage) any {
	var list []json.RawMessage
	var object map[string]json.RawMessage
	if json.Unmarshal(raw, &list) == nil {
		var all []any
		for _, item := range list {
			all = append(all, reducedJSON(item))
		}
		return all
	}
	if json.Unmarshal(raw, &object) == nil {
		all := map[string]any{}
		for key, item := range object {
			all[key] = reducedJSON(item)
		}
		return all
	}
	if entry, err := notation.ParseExpr(strings.Trim(string(raw), `"`), '.'); err == nil {
		return entry.Value.String()
	}
	return string(raw)
}

// TestPastedCases runs homework and program output, each case standing for a kind.
func TestPastedCases(t *testing.T) {
	var cases []struct {
		Name, Text string
		Args, Says []string
		OrSays     []string `json:"or_says"`
		Rows       json.RawMessage
		Fields     map[string]json.RawMessage
	}
	text, err := os.ReadFile("testdata/pasted.json")
	if err == nil {
		err = json.Unmarshal(text, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range cases {
		got := runMagic(c.Text, nil, c.Args...)
		said := func(word string) bool { return strings.Contains(got.stdout+got.stderr, word) }
		if c.Says != nil || c.OrSays != nil && got.status == badInput {
			if got.status == yes || !slices.ContainsFunc(slices.Concat(c.Says, c.OrSays), said) {
				t.Errorf("%s: got %+v", c.Name, got)
			}
			continue
		}
		fields := map[string]json.RawMessage{"rows": json.RawMessage(got.stdout)}
		_ = json.Unmarshal([]byte(got.stdout), &fields) // convert prints the rows alone
		if c.Rows != nil {
			c.Fields = map[string]json.RawMessage{"rows": c.Rows}
		}
		for name, want := range c.Fields {
			if !reflect.DeepEqual(reducedJSON(fields[name]), reducedJSON(want)) {
				t.Errorf("%s: want %s = %s, got %+v", c.Name, name, want, got)
			}
		}
	}
}
