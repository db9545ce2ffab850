package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"magicsquare/app/internal/handout/bundle"
	"magicsquare/magic/words"
)

const english = words.Lang("en")

// A site maps file names to contents. It is flat, and all its URLs are relative.
type site map[string][]byte

func digest(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(content))[:12]
}

// add stores content under a name that carries its digest, so that no cache
// can hand an old file to a new page. It returns that name.
func (s site) add(name string, content []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	name = stem + "." + digest(content) + "." + extension
	s[name] = content
	return name
}

var namedByDigest = regexp.MustCompile(`^[a-z0-9-]+\.[0-9a-f]{12}\.[a-z.]+$`)

// replace makes folder hold the site and nothing else. It refuses one that holds anything but an earlier build.
func (s site) replace(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	built := slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		return namedByDigest.MatchString(e.Name()) && path.Ext(e.Name()) == ".wasm"
	})
	for _, entry := range entries {
		_, fixedName := s[strings.TrimSuffix(strings.TrimSuffix(entry.Name(), ".gz"), ".br")]
		if !built || !entry.Type().IsRegular() || !fixedName && !namedByDigest.MatchString(entry.Name()) {
			return fmt.Errorf("%s holds %s, which is no part of a built site: choose an empty folder", folder, entry.Name())
		}
	}
	for _, entry := range slices.Backward(entries) { // the wasm goes last and comes first, so a build that is cut short is still known
		if err := os.Remove(filepath.Join(folder, entry.Name())); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if err := os.WriteFile(filepath.Join(folder, name), s[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// wasmForms names the forms of the wasm that a site has. The page loads one of them.
type wasmForms struct{ Wasm, Packed, Scripted string }

// servedSite is for web/server, which compresses in transit and allows CORS.
func (a *assets) servedSite() (site, error) {
	s := site{}
	forms := wasmForms{Wasm: s.add("app.wasm", a.wasm)}
	if err := a.addPage(s, forms); err != nil {
		return nil, err
	}
	for name, content := range maps.Clone(s) {
		if path.Ext(name) == ".png" {
			continue
		}
		if name == forms.Wasm {
			s[name+".gz"] = a.packed
		} else {
			s[name+".gz"] = gzipped(content, a.quick)
		}
		if !a.quick {
			s[name+".br"] = brotlied(content)
		}
	}
	return s, nil
}

// staticSite asks nothing of its host: the page unpacks the wasm itself.
func (a *assets) staticSite() (site, error) {
	s := site{}
	return s, a.addPage(s, wasmForms{
		Wasm:     s.add("app.wasm", a.wasm),
		Packed:   s.add("app.wasm.gz", a.packed),
		Scripted: s.add("app.wasm.js", scripted(a.packed)),
	})
}

func (a *assets) singleFile() []byte {
	return bundle.Parts{
		Title: english.Say("boot.title"), Icon: iconURL(),
		Style: string(a.style), Script: string(a.script), Body: a.body, Wasm: a.packed,
	}.Page("")
}

func (a *assets) addPage(s site, forms wasmForms) error {
	maps.Copy(s, a.installable)
	shell, err := template.ParseFiles("web/index.html")
	if err != nil {
		return err
	}
	script, style := s.add("boot.js", a.script), s.add("style.css", a.style)
	var page bytes.Buffer
	err = shell.Execute(&page, map[string]any{
		"Title": english.Say("boot.title"), "Description": english.Say("boot.description"),
		"Script": script, "Style": style,
		"Wasm": forms.Wasm, "Packed": forms.Packed, "Scripted": forms.Scripted,
		"Icon": template.URL(iconURL()), "TouchIcon": a.touchIcon, "Colour": hex(iconPaper),
		"Body": template.HTML(a.body), "NoScript": inEveryLanguage("boot.noscript"),
	})
	if err != nil {
		return err
	}
	s["index.html"] = page.Bytes()
	return s.addServiceWorker(forms, script, style, forms.Wasm)
}
