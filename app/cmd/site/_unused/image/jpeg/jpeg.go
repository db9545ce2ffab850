// Package jpeg declares what fpdf's pictures need in order to compile. See ../../../unused.go.
package jpeg

import (
	"image"
	"io"
)

func DecodeConfig(io.Reader) (image.Config, error) { panic("image/jpeg is left out of the wasm") }
