package check

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/solve"
	"magicsquare/magic/words"
)

// A View is the state with what is known about its grid, in a language.
type View struct {
	State
	Lang     words.Lang
	Findings *Findings
	// Stale says that the findings are of an earlier question, while the worker looks at this one.
	Stale bool
}

// Products reports whether the lines show products rather than sums.
func (v View) Products() bool {
	multiplicative := v.Findings.Has(magic.Multiplicative) && !v.Findings.Has(magic.Semimagic)
	return v.Sheet.Order() <= maxProductOrder && (v.Rule.Product || v.Property == magic.Multiplicative || multiplicative && v.Property == "")
}

// Mend returns the correction to point to, if any.
func (v View) Mend() *Mend {
	if v.Stale {
		return nil
	}
	return v.Findings.Mend
}

// A spotlight is what the panel is talking about.
type spotlight struct {
	lines  []magic.Line
	looks  map[magic.Cell]board.Look
	tones  map[magic.Cell]int
	hidden map[magic.Cell]bool // filled by a later step than the one that is lit
	figure board.Figure
	follow *magic.Cell
}

// Picture describes the board. Its cost depends on the cells in view, not on the order.
func (v View) Picture() board.Picture {
	n, style, light := v.Sheet.Order(), v.Sheet.Style(), v.spotlight()
	p := board.Picture{
		Label: v.Lang.Say("board.square", "n", n), Order: n, Editable: true, Chars: v.widestCell(style),
		Figure: light.figure, Lit: v.Line, Cursor: &v.Cursor, Follow: &v.Cursor,
		Face: func(c magic.Cell) board.Face { return v.face(c, style, light) },
	}
	if light.follow != nil {
		p.Follow = light.follow
	}
	sheet := v.Sheet
	for c := range light.hidden {
		sheet = sheet.With(c, Entry{})
	}
	lineTotal := sheet.sum
	target, compared := magic.ParseNumber(v.Findings.Sum)
	if v.Products() {
		lineTotal = sheet.product
		target, compared = v.Sheet.commonestProduct()
		if stated, ok := magic.ParseNumber(v.Question(v.Lang).Sum); ok && v.Rule.Product {
			target, compared = stated, true
		}
	}
	wanted := &target
	if !compared {
		wanted = nil
	}
	p.Sum = func(line magic.Line) board.Sum {
		sum := board.Lines{Table: sheet, Style: style}.Sum(v.Lang, lineTotal(line), wanted)
		sum.Lit = slices.Contains(light.lines, line)
		return sum
	}
	// The room for 1 to n² is kept from the start, so that the square holds still as it fills.
	p.SumChars = len(magic.Constant(n).String())
	lines := magic.Lines(n)
	for i := len(lines) - 1; i >= 0; i -= 1 + n/16 + n/32*3 {
		p.SumChars = max(p.SumChars, utf8.RuneCountInString(p.Sum(lines[i]).Text))
	}
	return p
}

// widestCell looks at every cell of a small grid, and at a sample of a large one.
func (v View) widestCell(style magic.Style) int {
	n := v.Sheet.Order()
	widest := max(2, len(strconv.Itoa(n*n)))
	measure := func(c magic.Cell) {
		const longestWord = 6
		if e := v.Sheet.Entry(c); e.isNumber() {
			widest = max(widest, board.Width(v.Lang.Number(e.Value, style)))
		} else {
			widest = max(widest, min(utf8.RuneCountInString(e.Text), longestWord))
		}
	}
	for i := 0; i < n*n; i += 1 + n*n/450 {
		measure(magic.Cell{Row: i / n, Col: i % n})
	}
	for c := range v.Sheet.edits {
		measure(c)
	}
	if v.Editing {
		widest = max(widest, utf8.RuneCountInString(v.Draft))
	}
	return widest
}

func (v View) face(c magic.Cell, style magic.Style, light spotlight) board.Face {
	e := v.Sheet.Entry(c)
	face := board.Face{Look: light.looks[c], Tone: light.tones[c]}
	for _, line := range light.lines {
		if line.Contains(v.Sheet.Order(), c) {
			face.Look |= board.Lit
		}
	}
	switch {
	case v.Editing && c == v.Cursor:
		face.Text, face.Look = v.Draft, face.Look|board.Editing
	case light.hidden[c]:
	case e.Source == Unread:
		face.Text, face.Look = e.Text, face.Look|board.Wrong
	case e.Source == Own:
		face.Text = v.Lang.Number(e.Value, style)
	case e.Source == Filled:
		face.Text, face.Look = v.Lang.Number(e.Value, style), face.Look|board.Entered
		face.Label = v.Lang.Say("check.cell.filled", "text", face.Text)
	}
	return face
}

func (v View) spotlight() spotlight {
	light := spotlight{looks: map[magic.Cell]board.Look{}, tones: map[magic.Cell]int{}, hidden: map[magic.Cell]bool{}}
	switch c := v.Completion; {
	case v.Line != nil:
	case v.Property != "":
		if !v.Stale && v.Findings.Proof != nil {
			light.prove(v.Findings.Proof)
		}
	case c.Picked > 0:
		light.step(c.Steps[c.Picked-1], c.Steps[c.Picked:])
	case c.Answer != nil && c.Answer.Status == solve.None:
		light.lines = c.Answer.Lines
		for _, cell := range c.Answer.Cells {
			light.looks[cell] = board.Wrong
		}
	case v.Mend() != nil:
		value, _ := magic.ParseNumber(v.Mend().Value)
		light.mend(v.Mend(), v.Lang.Number(value, v.Sheet.Style()))
	}
	return light
}

func (light *spotlight) prove(p *Proof) {
	for i, cells := range p.Groups {
		for _, c := range cells {
			if p.Examples > 0 {
				light.looks[c] = board.Lit
			} else {
				light.looks[c], light.tones[c] = board.Marked, 1+i%board.Tones
			}
		}
		if i == 0 {
			light.follow = &cells[0]
		}
		if p.Pairs && cells[0] != cells[len(cells)-1] {
			light.figure.Arrows = append(light.figure.Arrows, board.Arrow{From: cells[0], To: cells[1], Dashed: true})
		}
	}
}

// step shows the grid as it was just after a deduction.
func (light *spotlight) step(d solve.Deduction, later []solve.Deduction) {
	for _, facts := range d.Lines {
		light.lines = append(light.lines, facts.Line)
	}
	for _, c := range d.Cells {
		light.looks[c] = board.Lit
	}
	switch {
	case d.FindsSum():
	case d.Clash != solve.NoClash:
		light.looks[d.Cell] = board.Wrong
	default:
		light.looks[d.Cell] = board.Current
	}
	for _, next := range later {
		if next.Fills() && next.Clash == solve.NoClash {
			light.hidden[next.Cell] = true
		}
	}
}

func (light *spotlight) mend(m *Mend, value string) {
	frame := func(c magic.Cell, label string) {
		light.tones[c] = 1
		light.figure.Frames = append(light.figure.Frames, board.Frame{Area: magic.Area{Row: c.Row, Col: c.Col, Rows: 1, Cols: 1}, Tone: 1, Label: label})
	}
	if !m.Swap {
		frame(m.Cell, words.Excerpt(value)+"?")
		return
	}
	frame(m.Cell, "")
	frame(m.Other, "")
	light.figure.Arrows = []board.Arrow{{From: m.Cell, To: m.Other, Curved: true}, {From: m.Other, To: m.Cell, Curved: true}}
}

// Working spells out the addition, or the product, of the picked line.
func (v View) Working() string {
	return board.Lines{Table: v.Sheet, Style: v.Sheet.Style(), Product: v.Products()}.Addition(v.Lang, *v.Line)
}

// Thumbnail pictures the numbers alone.
func (w Work) Thumbnail(lang words.Lang) board.Picture {
	v, style := View{State: State{Work: w}, Lang: lang}, w.Sheet.Style()
	return board.Picture{Order: w.Sheet.Order(), Face: func(c magic.Cell) board.Face { return v.face(c, style, spotlight{}) }}
}
