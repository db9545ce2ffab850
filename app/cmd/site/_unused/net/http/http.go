// Package http declares what go-app's server half needs in order to compile. See ../../../unused.go.
package http

import (
	"io"
	"net/url"
)

const (
	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

const absent = "net/http is left out of the wasm"

type Header map[string][]string

func (Header) Get(string) string  { panic(absent) }
func (Header) Set(string, string) { panic(absent) }

type Request struct {
	Header Header
	Host   string
	TLS    *struct{}
	URL    *url.URL
}

type Response struct {
	Body       io.ReadCloser
	Header     Header
	StatusCode int
}

type ResponseWriter interface {
	io.Writer
	Header() Header
	WriteHeader(int)
}

type Handler interface {
	ServeHTTP(ResponseWriter, *Request)
}

type Dir string

func FileServer(Dir) Handler            { return nil }
func Get(string) (*Response, error)     { panic(absent) }
func NotFound(ResponseWriter, *Request) { panic(absent) }
