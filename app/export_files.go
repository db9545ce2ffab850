package app

import (
	"math"
	"time"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/handout/export"
	"magicsquare/app/internal/ui"
	"magicsquare/app/internal/ui/atlas"
	"magicsquare/magic"
	"magicsquare/magic/notation"
)

// inSlices calls row for each row of the square, pausing so that progress shows
// and Cancel works. A small square is done within the click that asked for it.
func (d *exportDialog) inSlices(row func(index int), done func()) {
	const slice = 30 * time.Millisecond
	order, next := d.what.Table.Order(), 0
	var work func()
	work = func() {
		for start := time.Now(); next < order && time.Since(start) < slice; next++ {
			row(next)
		}
		if d.progress, d.stop = float64(next)/float64(order), nil; next < order {
			d.stop = d.after(time.Millisecond, work)
		} else {
			done()
		}
	}
	work()
}

func (d *exportDialog) cancel() {
	if d.stop != nil {
		d.stop()
		d.stop = nil
		d.toast(d.say("export.cancelled"))
	}
}

// Writing to a browser.Blob cannot fail, and the formats are known ones: the errors below are always nil.

func (d *exportDialog) downloadCSV(name string) {
	blob := browser.NewBlob()
	writer, _ := notation.NewWriter(blob, d.what.Table, notation.CSV, d.options())
	d.inSlices(func(int) { _, _ = writer.WriteRow() }, func() { d.download(blob.File(name, "text/csv")) })
}

func (d *exportDialog) downloadSVG(name string) {
	blob := browser.NewBlob()
	writer := export.NewSVGWriter(blob, d.exportSquare(d.what))
	d.inSlices(func(int) { _, _ = writer.WriteRow() }, func() { d.download(blob.File(name, "image/svg+xml")) })
}

func (d *exportDialog) downloadPNG(name string) {
	canvas := browser.Document().Call("createElement", "canvas")
	paint := paintNumbers
	if d.what.Table.Order() > export.MaxPrint {
		paint = paintColours
	}
	d.inSlices(paint(canvas, d.exportSquare(d.what)), func() {
		canvas.Call("toBlob", browser.Once(func(image browser.Value) {
			if !image.Truthy() {
				d.toast(d.say("export.png.failed"))
				return
			}
			d.download(browser.Window().Get("File").New(browser.Array(image), name, map[string]any{"type": "image/png"}))
		}))
	})
}

// paintNumbers draws the grid, and returns what draws each row.
func paintNumbers(canvas browser.Value, s export.Square) func(row int) {
	const margin, largestSide = 4, 4080 // an iPad's canvas holds 4096 × 4096 pixels
	order := s.Order()
	cell := min(200, largestSide/order)
	side := order * cell
	canvas.Set("width", side+2*margin)
	canvas.Set("height", side+2*margin)
	pen := canvas.Call("getContext", "2d")
	pen.Set("fillStyle", "#fff")
	pen.Call("fillRect", 0, 0, side+2*margin, side+2*margin)
	pen.Call("translate", margin, margin)
	pen.Set("fillStyle", "#000")
	for i := 1; i < order; i++ {
		pen.Call("fillRect", i*cell, 0, 1+cell/100, side)
		pen.Call("fillRect", 0, i*cell, side, 1+cell/100)
	}
	pen.Set("lineWidth", 6)
	pen.Call("strokeRect", 0, 0, side, side)
	font := s.FontPerCell() * float64(cell)
	pen.Set("font", ui.Decimal(font)+"px Helvetica, Arial, sans-serif")
	pen.Set("textAlign", "center")
	return func(row int) {
		for col := range order {
			pen.Call("fillText", s.Text(row, col), col*cell+cell/2, float64(row*cell+cell/2)+0.35*font)
		}
	}
}

// paintColours gives each cell a pixel, from light for the smallest number to dark for the largest.
func paintColours(canvas browser.Value, s export.Square) func(row int) {
	order := s.Order()
	canvas.Set("width", order)
	canvas.Set("height", order)
	pen, pixels, share := canvas.Call("getContext", "2d"), make([]byte, 4*order), shareOfRange(s.Table)
	return func(row int) {
		for col := range order {
			atlas.Paint(pixels[4*col:], share(row, col))
		}
		pen.Call("putImageData", browser.Image(pixels, order), 0, row)
	}
}

// shareOfRange places each number of t from 0, the smallest, to 1.
func shareOfRange(t magic.Table) func(row, col int) float64 {
	if square, ok := t.(*magic.Square); ok {
		return atlas.ByValue(square)
	}
	size := func(row, col int) float64 {
		x, _ := t.At(row, col)
		if num, den, small := x.Parts(); small {
			return float64(num) / float64(den)
		}
		rough, _ := x.Rat().Float64()
		return rough
	}
	least, most := math.Inf(1), math.Inf(-1)
	for i := range t.Order() * t.Order() {
		x := size(i/t.Order(), i%t.Order())
		least, most = min(least, x), max(most, x)
	}
	return func(row, col int) float64 {
		return (size(row, col) - least) / max(most-least, math.SmallestNonzeroFloat64)
	}
}
