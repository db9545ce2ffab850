// Magicsquare serves the magic-square page. All the work happens in the browser.
package main

import (
	"context"
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"magicsquare/web/server"
)

//go:embed all:web/built
var built embed.FS

func main() {
	addr := flag.String("addr", "127.0.0.1:8000", "`host:port` to listen on; :8000 lets other devices connect")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "magicsquare: unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	site, _ := fs.Sub(built, "web/built/site") // fails only on a malformed path
	if err := server.Run(ctx, *addr, site, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "magicsquare:", err)
		os.Exit(1)
	}
}
