package editor

import "slices"

// mostUndos is how many steps a History keeps.
const mostUndos = 500

// A History is the moments that Undo and Redo go to, the nearest last. It is a plain value.
type History[T any] struct{ Past, Future []T }

// Remembering comes before a change.
func (h History[T]) Remembering(now T) History[T] {
	kept := h.Past[max(0, len(h.Past)+1-mostUndos):]
	return History[T]{Past: append(slices.Clip(kept), now)}
}

// Undone returns the moment before now, or now if there is none.
func (h History[T]) Undone(now T) (History[T], T) {
	if last := len(h.Past) - 1; last >= 0 {
		return History[T]{h.Past[:last], append(slices.Clip(h.Future), now)}, h.Past[last]
	}
	return h, now
}

// Redone returns the moment that was last undone, or now if there is none.
func (h History[T]) Redone(now T) (History[T], T) {
	turned, then := History[T]{h.Future, h.Past}.Undone(now)
	return History[T]{turned.Future, turned.Past}, then
}
