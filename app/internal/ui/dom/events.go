package dom

import goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

// An Event is a browser event.
type Event = goapp.Event

type handler struct {
	event  string
	key    string // the only key that it handles, if any
	handle func(Event)
}

// On handles an event. The page is drawn again before the browser can send another, so a handler
// may rely on the state that it was drawn from. The handlers of an element with no id are renewed
// at each drawing, so put one on a container rather than hundreds on its children.
func (n *Node) On(event string, handle func(Event)) *Node {
	n.handlers = append(n.handlers, handler{event: event, handle: handle})
	return n
}

// OnClick handles a click, a tap, or the keys that press a button.
func (n *Node) OnClick(handle func()) *Node {
	return n.On("click", func(Event) { handle() })
}

// OnValue handles an "input" or "change" event with the field's value.
func (n *Node) OnValue(event string, handle func(value string)) *Node {
	return n.On(event, func(e Event) { handle(e.Get("target").Get("value").String()) })
}

// OnEnter handles the Enter key in a field.
func (n *Node) OnEnter(handle func()) *Node {
	n.handlers = append(n.handlers, handler{"keydown", "Enter", func(e Event) {
		e.PreventDefault()
		handle()
	}})
	return n
}

var (
	// latest holds the handlers of elements that have an id. Their listeners look here, and so can stay in place.
	latest   = map[string]handler{}
	renewals int
)

func (n *Node) listen(h handler) {
	if n.id == "" {
		renewals++
		n.element.On(h.event, func(ctx goapp.Context, e Event) { h.deliver(ctx, e) }, renewals)
		return
	}
	name := n.id + " " + h.event
	latest[name] = h
	n.element.On(h.event, func(ctx goapp.Context, e Event) { latest[name].deliver(ctx, e) }, name)
}

func (h handler) deliver(ctx goapp.Context, e Event) {
	if h.key == "" || h.key == e.Get("key").String() {
		h.handle(e)
		DrawNow(ctx.Dispatcher())
	}
}

// DrawNow draws what has changed before the browser gets control back. go-app would wait for its timer, and
// meanwhile one tap can send several events: the later ones would reach new state from the old screen.
func DrawNow(engine goapp.Dispatcher) {
	engine.Dispatch(goapp.Dispatch{Mode: goapp.Next, Function: func(goapp.Context) { engine.(goapp.ClientDispatcher).Consume() }})
}
