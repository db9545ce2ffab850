// Site assembles the static site, its copy for our server, and the single file.
// Run it from the top of the module.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

// options say what to build, and how.
type options struct {
	program, version string
	quick, plain     bool
}

func main() {
	var o options
	flag.BoolVar(&o.quick, "quick", false, "skip the slow compression, and any saving that cannot be applied")
	flag.BoolVar(&o.plain, "plain", false, "compile as a plain go build would, for comparison")
	served := flag.String("served", "", "`folder` for the site that our server embeds")
	static := flag.String("static", "", "`folder` for the site that runs on any host")
	single := flag.String("single", "", "`file` for the whole app in one page")
	noticesFile := flag.String("notices", "", "`file` for the licence notices")
	flag.StringVar(&o.version, "version", "source", "the `name` of this version")
	flag.StringVar(&o.program, "program", "./app/cmd/wasm", "the `package` to compile")
	flag.Parse()
	if *served+*static+*single+*noticesFile == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	a, err := gather(o)
	if err == nil {
		err = a.write(*served, *static, *single)
	}
	if err == nil && *noticesFile != "" {
		err = writeFile(*noticesFile, []byte(a.notices))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func (a *assets) write(served, static, single string) error {
	for _, output := range []struct {
		folder string
		build  func() (site, error)
	}{{served, a.servedSite}, {static, a.staticSite}} {
		if output.folder == "" {
			continue
		}
		files, err := output.build()
		if err != nil {
			return err
		}
		if err := files.replace(output.folder); err != nil {
			return err
		}
	}
	if single == "" {
		return nil
	}
	return writeFile(single, a.singleFile())
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
