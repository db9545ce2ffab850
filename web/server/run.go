// Package server serves the built site over HTTP.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"syscall"
	"time"
)

// Run prints its address to out and serves site until ctx ends, then gives
// downloads under way a few seconds to finish.
func Run(ctx context.Context, addr string, site fs.FS, out io.Writer) error {
	handler, err := Handler(site)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return whyNotListening(addr, err)
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // a whole class may share one slow line
		IdleTimeout:       2 * time.Minute,
	}
	announce(out, listener.Addr().(*net.TCPAddr))
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// Windows reports a busy port as WSAEADDRINUSE, which package syscall does not match to EADDRINUSE.
const addressInUseOnWindows = syscall.Errno(10048)

func whyNotListening(addr string, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, addressInUseOnWindows):
		return fmt.Errorf("the port of %s is already in use: stop the program that holds it, or choose another with -addr", addr)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("this account may not use the port of %s: choose one above 1023 with -addr", addr)
	}
	return fmt.Errorf("-addr takes host:port, such as 127.0.0.1:8000: %w", err)
}

func announce(out io.Writer, addr *net.TCPAddr) {
	if !addr.IP.IsUnspecified() {
		fmt.Fprintf(out, "Serving on http://%s/\n", addr)
		return
	}
	fmt.Fprintf(out, "Serving on http://localhost:%d/\n", addr.Port)
	others, _ := net.InterfaceAddrs() // only a hint, so it may be missing
	for _, other := range others {
		if network, ok := other.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			fmt.Fprintf(out, "Other devices: http://%s:%d/\n", network.IP, addr.Port)
		}
	}
}
