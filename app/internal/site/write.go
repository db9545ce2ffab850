package site

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Places say where to write each form of the app. One that is "" is not made.
type Places struct {
	Served  string // the folder that our server embeds
	Static  string // the folder for any host
	Single  string // the single file
	Notices string // the file of licences
}

// Write makes the forms that have a place.
func (a *Assets) Write(to Places) error {
	for _, form := range []struct {
		folder string
		build  func() (site, error)
	}{{to.Served, a.servedSite}, {to.Static, a.staticSite}} {
		if form.folder == "" {
			continue
		}
		files, err := form.build()
		if err != nil {
			return err
		}
		if err := files.replace(form.folder); err != nil {
			return err
		}
	}
	if to.Single != "" {
		if err := writeFile(to.Single, a.singleFile()); err != nil {
			return err
		}
	}
	if to.Notices != "" {
		return writeFile(to.Notices, []byte(a.Notices))
	}
	return nil
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

var anyDigest = regexp.MustCompile(`\.[0-9a-f]{12}\.`)

// role is what stays of a file's name from one build to the next.
func role(name string) string {
	return anyDigest.ReplaceAllString(strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".br"), ".*.")
}

// replace puts the site in folder, in place of an earlier build. It leaves other files alone,
// such as a file manager's, and refuses to overwrite a site that is someone else's.
func (s site) replace(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	ours := map[string]bool{}
	for name := range s {
		ours[role(name)] = true
	}
	var earlier []string
	for _, entry := range entries {
		if ours[role(entry.Name())] {
			earlier = append(earlier, entry.Name())
		}
	}
	if len(earlier) > 0 && !slices.ContainsFunc(earlier, func(name string) bool { return path.Ext(name) == ".wasm" }) {
		return fmt.Errorf("%s holds %s, which is no part of a built site: choose an empty folder", folder, earlier[0])
	}
	for _, name := range slices.Backward(earlier) { // the wasm goes last and comes first, so a build that is cut short is still known
		if err := os.Remove(filepath.Join(folder, name)); err != nil {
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
