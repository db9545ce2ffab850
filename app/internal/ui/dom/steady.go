package dom

import goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

// Steady is a child that is drawn again only after its own events, or when one of the facts changes.
// The facts must be all that draw depends on, and the name must be the only one of its kind on the page.
func Steady(name string, draw func() *Node, facts ...any) any {
	drawings[name] = draw
	return &steady{Name: name, Facts: facts}
}

// drawings is kept apart because go-app takes a component with a func field to have always changed.
var drawings = map[string]func() *Node{}

type steady struct {
	goapp.Compo
	Name  string
	Facts []any
}

func (s *steady) Render() goapp.UI { return drawings[s.Name]().UI() }
