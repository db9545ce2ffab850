package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/andybalholm/brotli"
)

func gzipped(content []byte, quick bool) []byte {
	level := gzip.BestCompression
	if quick {
		level = gzip.BestSpeed
	}
	return compress(content, func(out io.Writer) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(out, level) // both levels are valid
		return writer
	})
}

func brotlied(content []byte, cacheFolder string) []byte {
	return cached(cacheFolder, "br", content, func() []byte {
		return compress(content, func(out io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(out, brotli.WriterOptions{Quality: 11, LGWin: 24})
		})
	})
}

func compress(content []byte, open func(io.Writer) io.WriteCloser) []byte {
	var out bytes.Buffer // writing to it cannot fail
	writer := open(&out)
	writer.Write(content)
	writer.Close()
	return out.Bytes()
}

// cached keeps the last few results of a slow compression. The cache only saves
// time, so its errors are ignored.
func cached(cacheFolder, kind string, content []byte, compute func() []byte) []byte {
	const worthCaching, kept = 1 << 20, 4
	if len(content) < worthCaching {
		return compute()
	}
	path := filepath.Join(cacheFolder, digest(content)+"."+kind)
	if result, err := os.ReadFile(path); err == nil {
		return result
	}
	result := compute()
	older, _ := filepath.Glob(filepath.Join(cacheFolder, "*."+kind))
	slices.SortFunc(older, func(a, b string) int { return int(modified(b) - modified(a)) })
	for _, stale := range older[min(len(older), kept-1):] {
		os.Remove(stale)
	}
	os.MkdirAll(cacheFolder, 0o755)
	if draft, err := os.CreateTemp(cacheFolder, "draft"); err == nil {
		defer os.Remove(draft.Name())
		if _, err := draft.Write(result); draft.Close() == nil && err == nil {
			os.Rename(draft.Name(), path)
		}
	}
	return result
}

func modified(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.ModTime().Unix()
}
