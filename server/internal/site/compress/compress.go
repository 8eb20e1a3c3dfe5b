// Package compress lists the content encodings that the site is served in.
package compress

import (
	"bytes"
	"compress/gzip"
	"io"

	"github.com/andybalholm/brotli"
)

// Encoding is one way to compress a file.
type Encoding struct {
	// Name is its token in Accept-Encoding, and Suffix ends a precompressed file's name.
	Name, Suffix string
	newWriter    func(w io.Writer, quality int) io.WriteCloser
}

// Encodings are in order of preference.
var Encodings = []Encoding{
	{"br", ".br", func(w io.Writer, quality int) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 24})
	}},
	{"gzip", ".gz", func(w io.Writer, quality int) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, max(gzip.BestSpeed, min(quality+2, gzip.BestCompression)))
		return writer
	}},
}

// Compress encodes content. Quality runs from 0 (fast) to 11 (small).
func (e Encoding) Compress(content []byte, quality int) []byte {
	var out bytes.Buffer
	writer := e.newWriter(&out, quality)
	// Writing to memory cannot fail.
	_, _ = writer.Write(content)
	_ = writer.Close()
	return out.Bytes()
}
