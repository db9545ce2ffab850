package notation

import "strings"

// inLaTeX sets the plain text of a number, a power or an expression.
func inLaTeX(text string) string {
	if base, exponent, ok := strings.Cut(text, "^"); ok {
		if sign, inner, ok := strings.Cut(base, "("); ok && strings.Contains(inner, "/") {
			base = sign + `\left(` + inLaTeX(strings.TrimSuffix(inner, ")")) + `\right)`
		}
		return base + "^{" + exponent + "}"
	}
	var out strings.Builder
	for text != "" {
		sign := len(text) - len(strings.TrimLeft(text, "+-"))
		end := strings.IndexAny(text[sign:]+"+", "+-") + sign
		term := strings.ReplaceAll(text[sign:end], "*", `\times `)
		if above, below, ok := strings.Cut(term, "/"); ok {
			term = `\frac{` + above + "}{" + below + "}"
		}
		out.WriteString(text[:sign] + term)
		text = text[end:]
	}
	return out.String()
}

// latexResizeFallback lets a table that is scaled with graphicx compile without it.
const latexResizeFallback = `\providecommand{\resizebox}[3]{\mbox{#3}}`

// fitLaTeX gives tall cells room between the rules, and sets a wide table smaller, to fit the
// 345 points of an article's line. Each setting is inside a group, so the document keeps its own.
func (w *Writer) fitLaTeX() {
	const line, rule = 345, 0.4
	var before, inside, after string
	var characters float64
	w.longestCells(func(text string) {
		signs := strings.Count(text, "-") + strings.Count(text, "+") // each is wider than a digit, and has space round it
		characters = max(characters, float64(len(text)+signs))
		if containsAny(text, "/^") {
			inside = "\\renewcommand{\\arraystretch}{1.5}\n"
		}
	})
	fits := func(digit, padding float64) bool {
		return float64(w.table.Order())*(characters*digit+2*padding+rule) < line
	}
	if !fits(5, 5) {
		inside += "\\setlength{\\arraycolsep}{2pt}\n"
		switch {
		case fits(5, 2):
		case fits(4, 2):
			before, after = "{\\scriptsize\n", "}\n"
		case fits(3.41, 2):
			before, after = "{\\tiny\n", "}\n"
		default:
			before, after = "{\\tiny\n"+latexResizeFallback+" % to fit the page, \\usepackage{graphicx}\n", "}\n"
			inside += "\\resizebox{\\linewidth}{!}{$\n"
			w.layout.foot = strings.Replace(w.layout.foot, `\]`, "$}\n\\]", 1)
		}
	}
	w.layout.head[0].text = before + strings.Replace(w.layout.head[0].text, `\begin`, inside+`\begin`, 1)
	w.layout.foot += after
}
