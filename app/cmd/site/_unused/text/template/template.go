// Package template declares what go-app's server half needs in order to compile. See ../../../unused.go.
package template

import "io"

const absent = "text/template is left out of the wasm"

type Template struct{}

func New(string) *Template                        { panic(absent) }
func Must(*Template, error) *Template             { panic(absent) }
func (*Template) Parse(string) (*Template, error) { panic(absent) }
func (*Template) Execute(io.Writer, any) error    { panic(absent) }
