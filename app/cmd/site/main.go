// Site assembles the static site, its copy for our server, and the single file.
// Run it from the top of the module.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	quick := flag.Bool("quick", false, "skip the slow compression")
	plain := flag.Bool("plain", false, "compile as a plain go build would, for comparison")
	served := flag.String("served", "", "`folder` for the site that our server embeds")
	static := flag.String("static", "", "`folder` for the site that runs on any host")
	single := flag.String("single", "", "`file` for the whole app in one page")
	program := flag.String("program", "./app/cmd/wasm", "the `package` to compile")
	flag.Parse()
	if *served+*static+*single == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	a, err := gather(*program, *quick, *plain)
	if err == nil {
		err = a.write(*served, *static, *single)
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
	if err := os.MkdirAll(filepath.Dir(single), 0o755); err != nil {
		return err
	}
	return os.WriteFile(single, a.singleFile(), 0o644)
}
