package site

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"magicsquare/magic/words"
)

// The icon is the order-3 square with each number drawn as a disc of that area,
// so that every line carries the same amount of ink.
var (
	iconNumbers = [9]float64{8, 1, 6, 3, 5, 7, 4, 9, 2}
	iconPaper   = color.NRGBA{0x1d, 0x4f, 0x9f, 0xff}
	iconInk     = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

// An iconShape gives lengths as shares of the icon's side.
type iconShape struct{ cell, corner float64 }

var (
	rounded   = iconShape{cell: 0.27, corner: 0.2}
	fullBleed = iconShape{cell: 0.25} // iOS rounds it
	maskable  = iconShape{cell: 0.2}  // within the circle that every mask keeps
)

func (s iconShape) disc(index int) (x, y, radius float64) {
	return 0.5 + float64(index%3-1)*s.cell, 0.5 + float64(index/3-1)*s.cell, 0.16 * s.cell * math.Sqrt(iconNumbers[index])
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// iconURL is the tab's icon. As a data: URL it costs no request and suits the single file.
func iconURL() string {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" fill="%s"><rect width="1" height="1" rx="%g" fill="%s"/>`,
		hex(iconInk), rounded.corner, hex(iconPaper))
	for index := range iconNumbers {
		x, y, radius := rounded.disc(index)
		svg = fmt.Appendf(svg, `<circle cx="%.2f" cy="%.2f" r="%.3f"/>`, x, y, radius)
	}
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(append(svg, "</svg>"...))
}

func iconPNG(side int, shape iconShape) []byte {
	const shades = 8 // for smooth edges; a small palette keeps the file small
	var palette color.Palette
	for i := range shades { // from clear to paper
		palette = append(palette, color.NRGBA{iconPaper.R, iconPaper.G, iconPaper.B, uint8(255 * i / shades)})
	}
	for i := range shades + 1 { // from paper to ink
		mix := func(from, to uint8) uint8 { return uint8((int(from)*(shades-i) + int(to)*i) / shades) }
		palette = append(palette, color.NRGBA{mix(iconPaper.R, iconInk.R), mix(iconPaper.G, iconInk.G), mix(iconPaper.B, iconInk.B), 255})
	}
	cover := func(depth float64) uint8 { return uint8(math.Round(shades * min(1, max(0, 0.5+depth*float64(side))))) }
	picture := image.NewPaletted(image.Rect(0, 0, side, side), palette)
	for i := range picture.Pix {
		x, y := (float64(i%side)+0.5)/float64(side), (float64(i/side)+0.5)/float64(side)
		picture.Pix[i] = shades
		if flat := 0.5 - shape.corner; shape.corner > 0 {
			picture.Pix[i] = cover(shape.corner - math.Hypot(max(0, math.Abs(x-0.5)-flat), max(0, math.Abs(y-0.5)-flat)))
		}
		for index := range iconNumbers {
			centreX, centreY, radius := shape.disc(index)
			picture.Pix[i] += cover(radius - math.Hypot(x-centreX, y-centreY))
		}
	}
	var out bytes.Buffer
	(&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, picture) // a buffer takes any valid image
	return out.Bytes()
}

// addManifests adds a web manifest for each language, and returns their names.
func addManifests(s site) map[words.Lang]string {
	icon := func(name string, side int, shape iconShape, purpose string) map[string]string {
		return map[string]string{
			"src": s.add(name, iconPNG(side, shape)), "sizes": fmt.Sprintf("%dx%d", side, side),
			"type": "image/png", "purpose": purpose,
		}
	}
	icons := []map[string]string{
		icon("icon-192.png", 192, rounded, "any"),
		icon("icon-512.png", 512, rounded, "any"),
		icon("icon-maskable.png", 512, maskable, "maskable"),
	}
	names := map[words.Lang]string{}
	for _, lang := range words.Languages() {
		// The name is fixed, because an installed app looks there for changes.
		names[lang] = "manifest-" + string(lang) + ".webmanifest"
		s[names[lang]] = asJSON(map[string]any{
			"name": lang.Say("boot.title"), "short_name": lang.Say("boot.title"), "description": lang.Say("boot.description"),
			"lang": lang, "start_url": "./", "scope": "./", "display": "standalone", "categories": []string{"education"},
			"theme_color": hex(iconPaper), "background_color": hex(iconInk), "icons": icons,
		})
	}
	return names
}
