package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"magicsquare/app"
	"magicsquare/app/internal/handout/share"
	"magicsquare/app/internal/link"
	"magicsquare/magic/words"
)

// assets are what every form of the app has in common.
type assets struct {
	options
	notices       string
	wasm, packed  []byte // packed is wasm gzipped
	style, script []byte
	body          string
	installable   site // manifests and icons
	touchIcon     string
}

func gather(o options) (*assets, error) {
	a := &assets{options: o, body: app.Prerender(), installable: site{}}
	modules, err := modulesIn(o.program, ".", "./magic/cmd/...") // an archive has the commands too
	if err != nil {
		return nil, err
	}
	if a.notices, err = notices(modules); err != nil {
		return nil, err
	}
	if a.wasm, err = o.compile(); err != nil {
		return nil, err
	}
	a.packed = gzipped(a.wasm, o.quick)
	sheets, _ := filepath.Glob("web/css/*.css") // the pattern is well formed
	if a.style, err = join(sheets); err != nil {
		return nil, err
	}
	a.style = fmt.Appendf(a.style, ":root { --unsupported: %q; }\n", inEveryLanguage("boot.unsupported"))
	a.touchIcon = a.installable.add("apple-touch-icon.png", iconPNG(180, fullBleed))
	if a.script, err = a.bootScript(addManifests(a.installable)); err != nil {
		return nil, err
	}
	for _, closer := range []string{"</script", "</style", "<!--"} {
		if bytes.Contains(a.script, []byte(closer)) || bytes.Contains(a.style, []byte(closer)) {
			return nil, fmt.Errorf("a script or style sheet contains %q, which would break the single file", closer)
		}
	}
	return a, nil
}

func join(paths []string) ([]byte, error) {
	var all []byte
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		all = append(append(all, text...), '\n')
	}
	return all, nil
}

// inEveryLanguage is for a page where no script runs to choose one.
func inEveryLanguage(key string) string {
	var sentences []string
	for _, lang := range words.Languages() {
		sentences = append(sentences, lang.Say(key))
	}
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

func (a *assets) bootScript(manifests map[words.Lang]string) ([]byte, error) {
	root, err := goEnv("GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	last := filepath.FromSlash("web/js/boot.js")
	paths, _ := filepath.Glob("web/js/*.js") // the pattern is well formed
	own, err := join(append(slices.DeleteFunc(paths, func(path string) bool { return path == last }), last))
	if err != nil {
		return nil, err
	}
	sentences := map[words.Lang]map[string]string{}
	for _, lang := range words.Languages() {
		sentences[lang] = map[string]string{}
		for _, key := range []string{"title", "loading", "failed", "unsupported", "crashed", "reload"} {
			sentences[lang][key] = lang.Say("boot." + key)
		}
	}
	build := asJSON(map[string]any{
		"sentences": sentences, "wasmSize": len(a.wasm), "manifests": manifests, "linkKeys": link.Names(),
		"version": a.version, "notices": a.notices, "previewName": share.PreviewName,
	})
	return fmt.Appendf(nil, "(() => {\n\"use strict\";\nconst build = %s;\nfunction goRuntime() {\n%s}\n%s})();\n", build, runtime, own), nil
}

func asJSON(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only maps, slices, strings and numbers come here
	}
	return text
}
