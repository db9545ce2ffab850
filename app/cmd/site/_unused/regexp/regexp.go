// Package regexp declares what go-app's router and fpdf's HTML and font readers need in order to compile. See ../../unused.go.
package regexp

const absent = "regexp is left out of the wasm"

type Regexp struct{}

func Compile(string) (*Regexp, error)                        { panic(absent) }
func MustCompile(string) *Regexp                             { panic(absent) }
func (*Regexp) MatchString(string) bool                      { panic(absent) }
func (*Regexp) FindAllStringIndex(string, int) [][]int       { panic(absent) }
func (*Regexp) FindAllStringSubmatch(string, int) [][]string { panic(absent) }
func (*Regexp) ReplaceAllString(string, string) string       { panic(absent) }
