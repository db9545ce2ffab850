package check

import (
	"strings"

	"magicsquare/app/internal/editor"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic"
	"magicsquare/magic/notation"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// Listed is the kind of rule whose numbers are typed, as a range or a list.
const Listed = "list"

// RuleKinds lists the kinds of rule. The first leaves the choice to the solver.
var RuleKinds = []string{"", "normal", Listed, "whole", "any"}

// A Rule is the rule of completion as the person has typed it, which may not make sense yet.
type Rule struct {
	Kind    string
	List    string
	Sum     string
	Product bool
	Lang    words.Lang // in which Sum was typed
}

func ruleOfNumbers(text string) Rule {
	numbers, _ := solve.ParseNumbers(text)
	if kind := numbers.Kind(); kind == solve.KindRange || kind == solve.KindList {
		return Rule{Kind: Listed, List: text}
	}
	return Rule{Kind: numbers.String()}
}

// numbersText is the rule's numbers as solve.ParseNumbers takes them.
func (r Rule) numbersText() string {
	if r.Kind == Listed {
		return r.List
	}
	return r.Kind
}

// Parse returns the rule, or what is wrong with it. The part that makes sense is returned in any case.
func (r Rule) Parse() (rule solve.Rule, problem phrase.Phrase) {
	rule.Product = r.Product
	if strings.TrimSpace(r.Sum) != "" {
		var sum notation.Entry
		if sum, problem = field.Read(editor.Draft{Text: r.Sum, Lang: r.Lang}); problem == nil {
			rule = rule.WithTotal(sum.Value)
		}
	}
	if r.Kind == Listed && strings.TrimSpace(r.List) == "" {
		return rule, phrase.Of("check.rule.list.empty")
	}
	numbers, err := solve.ParseNumbers(r.numbersText())
	if err != nil {
		return rule, func(lang words.Lang) string { return lang.RuleError(err) }
	}
	rule.Numbers = numbers
	return rule, problem
}

// WithRule changes the rule, and drops all that the solver found under the last one. Changes in a row are one step of undo.
func (s State) WithRule(r Rule) State {
	if r == s.Rule {
		return s
	}
	if s.lastWork().Sheet != s.Sheet {
		s = s.remembered()
	}
	s.Sheet, s.Rule, s.Completion, s.history.Future = s.Sheet.unsolved(), r, Completion{}, nil
	return s
}

// settledRule adds the clues to a list of only the missing numbers, which would no longer fit once a blank is filled.
func (s State) settledRule() Rule {
	if s.Rule.Kind != Listed || s.Sheet.Order() > maxLinkOrder || s.Sheet.Entry(s.Cursor).Source == Own {
		return s.Rule
	}
	rule, _ := s.Rule.Parse()
	if all := rule.For(s.Sheet.Only(Own)).Numbers; all.Len(s.Sheet.Order()) != rule.Numbers.Len(s.Sheet.Order()) {
		s.Rule.List = all.String()
	}
	return s.Rule
}

// style is Fractions if the grid or the rule is written with one.
func (w Work) style() magic.Style {
	if strings.Contains(w.Rule.Sum, "/") || w.Rule.Kind == Listed && strings.Contains(w.Rule.List, "/") {
		return magic.Fractions
	}
	return w.Sheet.Style()
}

// KindName names a kind of rule for a menu.
func KindName(lang words.Lang, kind string, order int) string {
	if kind == "" {
		kind = "automatic"
	}
	return lang.Say("check.rule.kind."+kind, "last", order*order)
}

// RuleName sums the rule up in a few words, or invites one.
func (w Work) RuleName(lang words.Lang) string {
	name := KindName(lang, w.Rule.Kind, w.Sheet.Order())
	if w.Rule.Kind == "" {
		name = lang.Say("check.rule.kind.unstated")
	}
	if w.Rule.Kind == Listed && w.Rule.List != "" {
		name = words.Excerpt(w.Rule.List)
	}
	key := "check.rule.name"
	if w.Rule.Product {
		key += ".product"
	}
	sum := words.Excerpt(strings.TrimSpace(w.Rule.Sum))
	if sum != "" {
		key += ".given"
	}
	if w.Rule.Kind == "" && key == "check.rule.name" {
		return lang.Say("check.rule.none")
	}
	return lang.Say("check.rule", "rule", lang.Say(key, "numbers", name, "sum", sum))
}

// WithProducts asks for lines of one product, or of one sum.
func (s State) WithProducts(on bool) State {
	r := s.Rule
	r.Product = on
	if on && r.Kind == "whole" {
		r.Kind = ""
	}
	return s.WithRule(r)
}
