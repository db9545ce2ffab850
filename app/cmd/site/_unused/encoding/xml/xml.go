// Package xml declares what fpdf's SVG reader needs in order to compile. See ../../../unused.go.
package xml

func Unmarshal([]byte, any) error { panic("encoding/xml is left out of the wasm") }
