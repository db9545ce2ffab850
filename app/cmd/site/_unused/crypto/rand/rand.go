// Package rand gives go-app's UUIDs the browser's random bytes, without the generator that only FIPS mode uses. See ../../../unused.go.
package rand

import (
	"io"
	"syscall/js"
)

var Reader io.Reader = reader{}

type reader struct{}

func (reader) Read(b []byte) (int, error) {
	const mostAtOnce = 65536
	random := js.Global().Get("Uint8Array").New(min(len(b), mostAtOnce))
	return js.CopyBytesToGo(b, js.Global().Get("crypto").Call("getRandomValues", random)), nil
}
