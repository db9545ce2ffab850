// Package gob declares what fpdf's templates need in order to compile. See ../../../unused.go.
package gob

import "io"

const absent = "encoding/gob is left out of the wasm"

type GobEncoder interface{ GobEncode() ([]byte, error) }

type GobDecoder interface{ GobDecode([]byte) error }

type Encoder struct{}

type Decoder struct{}

func NewEncoder(io.Writer) *Encoder { panic(absent) }
func NewDecoder(io.Reader) *Decoder { panic(absent) }
func (*Encoder) Encode(any) error   { panic(absent) }
func (*Decoder) Decode(any) error   { panic(absent) }
