// Package cipher declares what go-app's encrypted state needs in order to compile. See ../../../unused.go.
package cipher

type Block interface{}

type AEAD interface {
	NonceSize() int
	Seal(dst, nonce, plaintext, additionalData []byte) []byte
	Open(dst, nonce, ciphertext, additionalData []byte) ([]byte, error)
}

func NewGCM(Block) (AEAD, error) { panic("crypto/cipher is left out of the wasm") }
