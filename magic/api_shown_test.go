//go:build !js

package magic_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock  = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	codeSpan   = regexp.MustCompile("`([^`]+)`")
	dottedName = regexp.MustCompile(`\b(\w+\.)*[A-Z]\w*`)
	qualified  = regexp.MustCompile(`\.[A-Z][a-z]\w*$`)
)

// A showing gathers the names of a library that users are shown.
type showing struct {
	*library
	t     *testing.T
	shown map[string]bool
}

// shownNames reads the user docs and the examples. It reports a name in the docs that is wrong or ambiguous.
func shownNames(t *testing.T, l *library) map[string]bool {
	s := showing{l, t, map[string]bool{}}
	docs, _ := filepath.Glob("../docs/*.md")
	for _, file := range append(docs, "../README.md") {
		// One is for those who work on the project, and the other names what has gone.
		if name := filepath.Base(file); name != "code.md" && name != "changelog.md" {
			s.readMarkdown(file)
		}
	}
	for _, pkg := range l.packages {
		// Listing the folder also makes go test forget a cached pass when a file in it changes.
		tests, _ := filepath.Glob("." + strings.TrimPrefix(pkg.Path(), "magicsquare/magic") + "/example*_test.go")
		for _, file := range tests {
			s.readGo(file, readFile(t, file))
		}
	}
	return s.shown
}

func (s showing) readMarkdown(file string) {
	text := readFile(s.t, file)
	for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
		if language, code := block[1], block[2]; language == "go" {
			s.readStatements(file, code)
		}
	}
	for _, span := range codeSpan.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
		if path := "magicsquare/" + strings.TrimPrefix(span[1], "magicsquare/"); s.declarations[path] != "" {
			s.shown[path] = true
		}
		for _, written := range dottedName.FindAllString(span[1], -1) {
			s.readName(file, written)
		}
	}
}

// readName takes a name in full, or as much of its end as tells it from the others.
// One that is not qualified may be no Go name at all.
func (s showing) readName(file, written string) {
	var matches []string
	for name := range s.declarations {
		if strings.HasSuffix("."+name, "."+written) {
			matches = append(matches, name)
		}
	}
	switch slices.Sort(matches); {
	case len(matches) == 1:
		s.shown[matches[0]] = true
	case len(matches) > 1:
		s.t.Errorf("%s shows %s, and must say which of %v it means", file, written, matches)
	case startsWithOneOf(s.packages, written) || qualified.MatchString(written) && !startsWithOneOf(s.imported(), written):
		s.t.Errorf("%s shows %s, which is no name of a package or type under magic/", file, written)
	}
}

// imported lets the docs speak of io.Writer and the like.
func (s showing) imported() (packages []*types.Package) {
	for _, pkg := range s.packages {
		packages = append(packages, pkg.Imports()...)
	}
	return packages
}

func startsWithOneOf(packages []*types.Package, written string) bool {
	return slices.ContainsFunc(packages, func(pkg *types.Package) bool { return strings.HasPrefix(written, pkg.Name()+".") })
}

// readStatements takes a block of the docs for the body of a function.
func (s showing) readStatements(file, code string) {
	for _, written := range dottedName.FindAllString(code, -1) {
		if startsWithOneOf(s.packages, written) {
			s.readName(file, written)
		}
	}
	source := "package docs\n"
	for _, pkg := range s.packages {
		source += fmt.Sprintf("import %q\n", pkg.Path())
	}
	s.readGo(file, source+"func _() {\n"+code+"}")
}

// readGo goes on past type errors: the standard packages are not loaded, and a block of the docs leaves some variables to its reader.
func (s showing) readGo(file, source string) {
	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, file, source, 0)
	if err != nil {
		s.t.Fatal(err)
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: s.importer, Error: func(error) {}}
	config.Check("shown", positions, []*ast.File{parsed}, info)
	for _, object := range info.Uses {
		if name, ours := s.names[object]; ours {
			s.shown[name] = true
		}
	}
}
