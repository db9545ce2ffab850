// Package png declares what fpdf's pictures need in order to compile. See ../../../unused.go.
package png

import (
	"image"
	"io"
)

func Encode(io.Writer, image.Image) error { panic("image/png is left out of the wasm") }
