// Package store keeps saved work for every mode. It never overwrites work that it has not seen: it keeps both.
package store

import "strings"

// A Backend is the browser's storage, or a stand-in.
type Backend interface {
	Get(key string) string // "" if absent
	Set(key, value string) Trouble
}

// A Trouble is why work could not be read or saved. Its value ends a catalogue key.
type Trouble string

const (
	None    Trouble = ""
	Blocked Trouble = "blocked" // kept only as long as the page
	Full    Trouble = "full"
	Damaged Trouble = "damaged"
	Newer   Trouble = "newer" // written by a later release
)

const prefix = "magicsquare."

// Setting returns a small choice, such as the language, or "".
func Setting(b Backend, name string) string { return strings.TrimPrefix(b.Get(prefix+name), "1:") }

// SetSetting remembers a small choice, if it can.
func SetSetting(b Backend, name, value string) { b.Set(prefix+name, "1:"+value) }

// Memory is a Backend that lasts as long as the page.
type Memory map[string]string

// Get implements Backend.
func (m Memory) Get(key string) string { return m[key] }

// Set implements Backend.
func (m Memory) Set(key, value string) Trouble {
	m[key] = value
	return None
}
