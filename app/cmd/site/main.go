// Site assembles the static site, its copy for our server, and the single file.
// Run it from the top of the module.
package main

import (
	"flag"
	"fmt"
	"os"

	"magicsquare/app/internal/site"
)

func main() {
	options, places := site.Options{Root: "."}, site.Places{}
	flag.BoolVar(&options.Quick, "quick", false, "skip the slow compression")
	flag.StringVar(&options.Version, "version", "source", "the `name` of this version")
	flag.StringVar(&places.Served, "served", "", "`folder` for the site that our server embeds")
	flag.StringVar(&places.Static, "static", "", "`folder` for the site that runs on any host")
	flag.StringVar(&places.Single, "single", "", "`file` for the whole app in one page")
	flag.StringVar(&places.Notices, "notices", "", "`file` for the licence notices")
	flag.Parse()
	if places == (site.Places{}) || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(options, places); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func build(options site.Options, places site.Places) error {
	wasm, err := site.Compile(options.Root, site.Page)
	if err != nil {
		return err
	}
	assets, err := site.Gather(wasm, options)
	if err != nil {
		return err
	}
	return assets.Write(places)
}
