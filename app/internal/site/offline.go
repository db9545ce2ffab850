package site

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// addServiceWorker comes last, because it lists the other files.
func (s site) addServiceWorker(root string, forms wasmForms, linked ...string) error {
	source, err := os.ReadFile(filepath.Join(root, "web/sw/sw.js"))
	if err != nil {
		return err
	}
	digests := map[string]string{}
	for name, content := range s {
		// A sandboxed frame has no service worker, and a device keeps the large icons itself when it installs the app.
		largeIcon := strings.HasPrefix(name, "icon-") && !strings.HasPrefix(name, "icon-192.")
		if name != "index.html" && name != forms.Scripted && !largeIcon {
			digests[name] = digest(content)
		}
	}
	facts := asJSON(map[string]any{
		"version": digest(fmt.Append(source, digests, digest(s["index.html"]))),
		"digests": digests, "linked": linked, "wasm": forms.Wasm, "packed": forms.Packed,
	})
	s["sw.js"] = fmt.Appendf(nil, "\"use strict\";\nconst site = %s;\n%s", facts, source)
	return nil
}
