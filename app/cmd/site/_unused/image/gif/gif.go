// Package gif declares what fpdf's pictures need in order to compile. See ../../../unused.go.
package gif

import (
	"image"
	"io"
)

func Decode(io.Reader) (image.Image, error) { panic("image/gif is left out of the wasm") }
