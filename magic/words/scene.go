package words

import (
	"strconv"

	"magicsquare/magic/scene"
)

// Scene says what a scene shows. Beside its figures, the sentence may quote the
// order, and the addition along the first lit line of each panel.
func (l Lang) Scene(s scene.Scene) string {
	facts := []any{"n", s.Panels[0].Table.Order()}
	for name, figure := range s.Figures {
		facts = append(facts, name, figure)
	}
	for i, p := range s.Panels {
		if len(p.Lit) > 0 {
			sum, _ := p.Lit[0].Sum(p.Table)
			number := strconv.Itoa(i + 1)
			facts = append(facts, "terms"+number, l.lineTerms(p.Table, p.Lit[0]), "total"+number, sum)
		}
	}
	return l.Say("scene."+s.Code, facts...)
}
