package paper

import (
	"bytes"
	"compress/zlib"
	"encoding/xml"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// windowsCodes holds the characters 0x80 to 0x9F of Windows-1252, with 0 for those it leaves unused.
var windowsCodes = []rune("€\x00‚ƒ„…†‡ˆ‰Š‹Œ\x00Ž\x00\x00‘’“”•–—˜™š›œ\x00žŸ")

const awkward = `Œuvre à 5 € : <b>"x"</b> & (a\b) l’été −3`

func pageOf(size Size, text string) *Page {
	page := &Page{Size: size}
	page.Text(20, 20, Font{Size: 5, Bold: true}, text)
	return page
}

func TestTextStaysTextInSVG(t *testing.T) {
	var svg struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(pageOf(A4, awkward+"π").SVG()), &svg); err != nil || !slices.Equal(svg.Text, []string{awkward + "π"}) {
		t.Errorf("got %q, %v", svg.Text, err)
	}
}

// shownIn reads the strings that a PDF's pages show, by the font's encoding.
func shownIn(t *testing.T, file []byte) string {
	var text []rune
	for _, stream := range bytes.Split(file, []byte("\nstream\n"))[1:] {
		reader, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			t.Fatal(err)
		}
		unseen := false
		for line := range strings.Lines(string(content)) {
			unseen = line == "3 Tr\n" || unseen && line != "0 Tr\n"
			_, shown, _ := strings.Cut(strings.TrimSuffix(line, ") Tj ET\n"), "(")
			for _, b := range []byte(strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")").Replace(shown)) {
				switch {
				case unseen && b == '-':
					text = append(text, minus)
				case b >= 0x80 && b < 0xA0:
					text = append(text, windowsCodes[b-0x80])
				default:
					text = append(text, rune(b))
				}
			}
		}
	}
	return string(text)
}

func TestTextStaysTextInPDF(t *testing.T) {
	all := awkward + strings.ReplaceAll(string(windowsCodes), "\x00", "")
	for size, mediaBox := range map[Size]string{A4: "595.28 841.89", Letter: "612.00 792.00"} {
		pdf := NewPDF(size, awkward, "fr")
		pdf.Add(pageOf(size, awkward))
		pdf.Add(pageOf(size, all[len(awkward):]))
		file, err := pdf.Finish()
		if err != nil || !bytes.Contains(file, []byte("/MediaBox [0 0 "+mediaBox+"]")) || !bytes.Contains(file, []byte("/Count 2\n")) {
			t.Fatalf("%s: %v, or not two pages of that size", size, err)
		}
		if got := shownIn(t, file); got != all {
			t.Errorf("got %q", got)
		}
		if _, err := exec.LookPath("pdftotext"); err == nil { // a second opinion, where there is one
			reader := exec.Command("pdftotext", "-raw", "-enc", "UTF-8", "-", "-")
			reader.Stdin = bytes.NewReader(file)
			got, err := reader.Output()
			if spaces := regexp.MustCompile(`\s`); err != nil || spaces.ReplaceAllString(string(got), "") != spaces.ReplaceAllString(all, "") {
				t.Errorf("pdftotext: %q, %v", got, err)
			}
		}
	}
}

// A reader may lack the Symbol font, and would then turn −3 into 3.
func TestAMinusSignNeedsNoFont(t *testing.T) {
	var content drawing
	content.draw(pageOf(A4, "−3 − 4").Marks[0])
	if strings.Count(content.String(), " re f\n") != 2 {
		t.Errorf("not two bars in\n%s", content.String())
	}
}

// A reader that finds the index wrong may mend it silently, so it is checked here.
func TestThePDFsIndexPointsAtEachObject(t *testing.T) {
	pdf := NewPDF(A4, awkward, "en")
	pdf.Add(pageOf(A4, awkward))
	file, _ := pdf.Finish()
	at := func(digits []byte) []byte {
		offset, _ := strconv.Atoi(string(digits))
		return file[offset:]
	}
	index := at(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(file)[1])
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(index, -1)
	if !bytes.HasPrefix(index, fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) || len(entries) != bytes.Count(file, []byte("\nendobj\n")) {
		t.Fatalf("the index is\n%s", index)
	}
	for i, entry := range entries {
		if !bytes.HasPrefix(at(entry[1]), fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %s", i+1, entry[1])
		}
	}
}

func TestWidthsAreThoseOfHelvetica(t *testing.T) {
	for _, c := range []struct {
		text          string
		regular, bold float64
	}{{" ", 278, 278}, {"0", 556, 556}, {"i", 222, 278}, {"W", 944, 944}, {"œ", 944, 944}, {"ÿ", 500, 556}, {"−", 584, 584}} {
		if regular, bold := (Font{Size: 1000}).Width(c.text), (Font{Size: 1000, Bold: true}).Width(c.text); regular != c.regular || bold != c.bold {
			t.Errorf("%q is %g and %g wide", c.text, regular, bold)
		}
	}
	if got := string(Undrawable("a\n\x7f\u0081\ufffdπ€\u00a0")); got != "\n\x7f\u0081\ufffdπ" {
		t.Errorf("%q cannot be drawn", got)
	}
}

func TestAPDFIsRefusedRatherThanGarbled(t *testing.T) {
	pdf := NewPDF(A4, "", "en")
	pdf.Add(pageOf(A4, "2π"))
	if file, err := pdf.Finish(); file != nil || err == nil || !strings.Contains(err.Error(), "π") {
		t.Errorf("got %d bytes, %v", len(file), err)
	}
}

func TestFractionsAreStacked(t *testing.T) {
	page := &Page{}
	page.Maths(0, 10, Font{Size: 4}, "de −1/12 à 3/4.")
	var texts []string
	for _, m := range page.Marks {
		texts = append(texts, m.Text)
	}
	if want := []string{"de −", "1", "", "12", " à ", "3", "", "4", "."}; !slices.Equal(texts, want) {
		t.Fatalf("got %q", texts)
	}
	num, bar, den := page.Marks[1], page.Marks[2], page.Marks[3]
	if num.Y >= bar.Y || den.Y-den.Font.Size*DigitHeight <= bar.Y || short(num.X+num.W/2) != short(den.X+den.W/2) || bar.W < den.W {
		t.Errorf("not one above the other: %+v", page.Marks[1:4])
	}
}
