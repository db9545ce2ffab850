package worksheet

import (
	"testing"
	"time"
)

// BenchmarkClassSet compares drawing the pages of a whole class with making its puzzles.
func BenchmarkClassSet(b *testing.B) {
	for name, address := range map[string]string{"4x4": "n=4&count=6", "8x8-fractions": "n=8&kind=fractions&count=12"} {
		b.Run(name, func(b *testing.B) {
			start := time.Now()
			s := made(b, address+"&versions=35")
			making := time.Since(start)
			file := pdfOf(b, s)
			drawing := time.Since(start) - making
			b.ReportMetric(drawing.Seconds()/making.Seconds(), "pdf/puzzles")
			b.ReportMetric(float64(len(file))/float64(s.Pages()), "bytes/page")
			b.ReportMetric(float64(s.Pages()), "pages")
		})
	}
}
