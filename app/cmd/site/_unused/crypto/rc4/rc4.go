// Package rc4 declares what fpdf's passwords need in order to compile. See ../../../unused.go.
package rc4

const absent = "crypto/rc4 is left out of the wasm"

type Cipher struct{}

func NewCipher([]byte) (*Cipher, error)      { panic(absent) }
func (*Cipher) XORKeyStream(dst, src []byte) { panic(absent) }
