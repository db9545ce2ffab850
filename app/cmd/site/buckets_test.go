package main

import (
	"bytes"
	"testing"
)

func TestOnlyTheFirstBucketOfEachFunctionIsKept(t *testing.T) {
	var memory, want []byte
	for function := range byte(5) {
		bucket := append([]byte{function}, make([]byte, 19)...)
		memory, want = append(memory, bytes.Repeat(bucket, 16)...), append(append(want, bucket...), make([]byte, 15*20)...)
	}
	memory, want = append(memory, "other data"...), append(want, "other data"...)
	if err := thinBuckets(memory); err != nil || !bytes.Equal(memory, want) {
		t.Errorf("got %v, %v", memory, err)
	}
	if thinBuckets(memory) == nil {
		t.Error("a table that is not laid out as expected was taken")
	}
}
