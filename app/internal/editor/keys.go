package editor

import "strings"

// Keys are those of a keypad beyond its digits, in order. "." stands for the language's decimal mark.
type Keys string

// The keys of any number, and of anything.
const (
	NumberKeys Keys = "-./"
	AllKeys         = NumberKeys + "+*:^()√abcdefghijklmnopqrstuvwxyz"
)

// KeysFor returns the keys that some entries are typed with, from their Text.
func KeysFor(texts ...string) (keys Keys) {
	all := strings.NewReplacer("∶", ":", "÷", ":").Replace(strings.Join(texts, ""))
	if strings.ToLower(all) != strings.ToUpper(all) { // terms may come in any order
		all += "+-"
	}
	for _, key := range AllKeys + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if strings.ContainsRune(all, key) {
			keys += Keys(key)
		}
	}
	return keys
}
