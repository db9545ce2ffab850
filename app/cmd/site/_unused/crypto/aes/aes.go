// Package aes declares what go-app's encrypted state needs in order to compile. See ../../../unused.go.
package aes

import "crypto/cipher"

func NewCipher([]byte) (cipher.Block, error) { panic("crypto/aes is left out of the wasm") }
