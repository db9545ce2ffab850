//go:build !js

package magic_test

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A library is all that the packages under magic/ export. A name is an import path, or is
// written in full: "solve.Rule", "solve.Rule.Product".
type library struct {
	importer     types.Importer
	packages     []*types.Package
	names        map[types.Object]string
	declarations map[string]string // by name
}

// loadLibrary reads what the compiler wrote, which is far quicker than checking the source again.
func loadLibrary(t *testing.T) *library {
	list := exec.Command("go", "list", "-trimpath", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	compiled := map[string]string{}
	for line := range strings.Lines(string(output)) {
		if path, file, ok := strings.Cut(strings.TrimSpace(line), " "); ok && !strings.Contains(path, "/internal/") {
			compiled[path] = file
		}
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	l := &library{
		importer:     importer.ForCompiler(token.NewFileSet(), "gc", open),
		names:        map[types.Object]string{},
		declarations: map[string]string{},
	}
	for path := range compiled {
		pkg, err := l.importer.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		l.packages, l.declarations[path] = append(l.packages, pkg), "package"
		for _, name := range pkg.Scope().Names() {
			l.add(pkg.Name(), pkg.Scope().Lookup(name))
		}
	}
	return l
}

// add takes an exported object and, if it is a type, its fields and methods.
func (l *library) add(owner string, object types.Object) {
	if !object.Exported() {
		return
	}
	name := owner + "." + object.Name()
	l.names[object], l.declarations[name] = name, declaration(object)
	named, ok := object.Type().(*types.Named)
	if !ok || named.Obj() != object {
		return
	}
	for method := range named.Methods() {
		l.add(name, method)
	}
	switch inner := named.Underlying().(type) {
	case *types.Struct:
		for field := range inner.Fields() {
			l.add(name, field)
			if embedded, isStruct := field.Type().Underlying().(*types.Struct); isStruct && field.Embedded() {
				for promoted := range embedded.Fields() {
					l.add(name, promoted)
				}
			}
		}
	case *types.Interface:
		for method := range inner.Methods() {
			l.add(name, method)
		}
	}
}

// declaration says only what a caller relies on. So a struct may gain a field, but an interface may not gain a method.
func declaration(object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		return "const " + typeText(object.Type())
	case *types.Func:
		if receiver := object.Signature().Recv(); receiver != nil {
			return "method (" + typeText(receiver.Type()) + ") " + typeText(object.Type())
		}
		return typeText(object.Type())
	case *types.TypeName:
		return "type " + typeText(object.Type().Underlying())
	case *types.Var:
		if object.IsField() {
			return "field " + typeText(object.Type())
		}
	}
	return "var " + typeText(object.Type())
}

func typeText(t types.Type) string {
	switch t := t.(type) {
	case *types.Struct:
		return "struct"
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name())
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	case *types.Signature:
		return types.TypeString(types.NewSignatureType(nil, nil, nil, unnamed(t.Params()), unnamed(t.Results()), t.Variadic()), (*types.Package).Name)
	}
	return types.TypeString(t, (*types.Package).Name)
}

// unnamed drops the names of parameters, which may change freely.
func unnamed(parameters *types.Tuple) *types.Tuple {
	var bare []*types.Var
	for parameter := range parameters.Variables() {
		bare = append(bare, types.NewParam(token.NoPos, nil, "", parameter.Type()))
	}
	return types.NewTuple(bare...)
}
