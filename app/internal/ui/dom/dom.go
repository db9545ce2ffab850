// Package dom builds go-app elements. It uses go-app's generic element only,
// since each typed one adds hundreds of methods to the download, and it hides
// the pitfalls of diffing by position, stale handlers and boolean attributes.
package dom

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Node is an element being built. Its methods return it, for chaining.
type Node struct {
	element  goapp.HTMLElem
	children []goapp.UI
	id       string
	handlers []handler
}

// E returns an HTML element. A child is a string (always text), a *Node, a
// []*Node, a go-app component, or nil. A nil child keeps its place, so that what
// follows it keeps its focus and state when it comes and goes.
func E(tag, class string, children ...any) *Node {
	n := &Node{element: goapp.Elem(tag)}
	return n.Class(class).Add(children...)
}

// SVG returns an SVG element from attribute names and values. go-app cannot set
// classes there: style it through data attributes.
func SVG(tag string, attributes ...string) *Node {
	n := &Node{element: goapp.Elem(tag).XMLNS("http://www.w3.org/2000/svg")}
	return n.Attr(attributes...)
}

// When returns n if shown, else nil.
func When(shown bool, n *Node) *Node {
	if shown {
		return n
	}
	return nil
}

// Add appends children, of the kinds that E takes.
func (n *Node) Add(children ...any) *Node {
	for _, child := range children {
		switch c := child.(type) {
		case nil:
			n.children = append(n.children, goapp.Text(""))
		case string:
			n.children = append(n.children, goapp.Text(c))
		case *Node:
			n.children = append(n.children, c.UI())
		case []*Node:
			for _, each := range c {
				n.children = append(n.children, each.UI())
			}
		default:
			n.children = append(n.children, c.(goapp.UI))
		}
	}
	return n
}

// Class adds classes.
func (n *Node) Class(class string) *Node {
	if class != "" {
		n.element.Attr("class", class)
	}
	return n
}

// ClassIf adds classes when on is true.
func (n *Node) ClassIf(on bool, class string) *Node {
	if on {
		n.Class(class)
	}
	return n
}

// Attr sets attributes from names and values. It leaves out those whose value is empty.
func (n *Node) Attr(pairs ...string) *Node {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			n.element.Attr(pairs[i], pairs[i+1])
		}
		if pairs[i] == "id" {
			n.id = pairs[i+1]
		}
	}
	return n
}

// Int sets an attribute to a number.
func (n *Node) Int(name string, value int) *Node { return n.Attr(name, strconv.Itoa(value)) }

// Aria sets aria-name to "true" or "false".
func (n *Node) Aria(name string, on bool) *Node {
	return n.Attr("aria-"+name, strconv.FormatBool(on))
}

// Flag sets a boolean property such as disabled, checked or selected.
func (n *Node) Flag(name string, on bool) *Node {
	if on || goapp.IsClient { // prerendering would write false as true
		n.element.Attr(name, on)
	}
	return n
}

// Value sets what a field holds. Keep it in step with the field's input events.
func (n *Node) Value(text string) *Node {
	n.element.Attr("value", text)
	return n
}

// UI finishes the element.
func (n *Node) UI() goapp.UI {
	if n == nil {
		return goapp.Text("")
	}
	for _, h := range n.handlers {
		n.listen(h)
	}
	return n.element.Body(n.children...)
}
