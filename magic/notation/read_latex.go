package notation

import "strings"

const (
	latexIgnored = "hline toprule midrule bottomrule textbf mathbf bf bfseries boldsymbol bm textit mathit it emph text textrm " +
		"mathrm mbox num np numprint nombre left right displaystyle quad qquad strut centering large Large small footnotesize scriptsize tiny boxed fbox underline ensuremath"
	latexIgnoredWithArgument = "cline cellcolor rowcolor color textcolor phantom hphantom vphantom hspace vspace noalign label"
	latexBlanks              = "square Box dots ldots cdots dotfill bullet ast star"
)

// fromLaTeX turns an array, a tabular or a matrix into tab-separated lines.
func (s *source) fromLaTeX(text string) (string, bool) {
	if !strings.Contains(text, `\`) {
		return "", false
	}
	var table strings.Builder
	found, rest := false, withoutLaTeXComments(text)
	for from := 0; ; {
		start := strings.Index(rest[from:], `\begin{`)
		if start < 0 {
			break
		}
		start += from
		name, body := latexArgument(rest[start+len(`\begin`):])
		kind := strings.ToLower(name)
		isMatrix := strings.Contains(kind, "matrix")
		from = len(rest) - len(body)
		if !isMatrix && !strings.Contains(kind, "array") && !strings.Contains(kind, "tab") || strings.HasPrefix(kind, "table") {
			continue
		}
		if kind == "tabularx" || kind == "tabular*" {
			_, body = latexArgument(body) // its width
		}
		body = skipLaTeXOption(body)
		if !isMatrix {
			_, body = latexArgument(body) // its columns
		}
		body, after, closed := strings.Cut(body, `\end{`+name+`}`)
		if !closed {
			s.unclosed = `\begin{` + name + `}`
		}
		s.setAsideLaTeX(rest[:start])
		writeLaTeX(&table, body+`\\`)
		found, rest, from = true, after, 0
	}
	if found {
		s.setAsideLaTeX(rest)
	} else if found = strings.Contains(rest, "&") && (strings.Contains(rest, `\\`) || strings.Contains(rest, `\cr`)); found {
		if _, body, ok := strings.Cut(rest, "matrix{"); ok { // plain TeX
			rest = body
		}
		writeLaTeX(&table, rest)
	}
	return table.String(), found
}

func (s *source) setAsideLaTeX(text string) {
	setAside(&s.aside, Caption, spaced([]string{plainLaTeX(strings.Replace(text, latexResizeFallback, "", 1))}))
}

func withoutLaTeXComments(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	var out strings.Builder
	for line := range strings.Lines(text) {
		if before, _, found := strings.Cut(line, "%"); found && !strings.HasSuffix(before, `\`) {
			line = before
		}
		out.WriteString(line)
	}
	return out.String()
}

// writeLaTeX writes plain text, with a tab between cells and a line for each row.
func writeLaTeX(out *strings.Builder, body string) {
	for body != "" {
		plain := strings.IndexAny(body, "\\&{}$~^\n\t")
		if plain < 0 {
			out.WriteString(body)
			break
		}
		out.WriteString(body[:plain])
		c := body[plain]
		switch body = body[plain+1:]; c {
		case '\\':
			body = writeLaTeXCommand(out, body)
		case '^':
			out.WriteByte('^')
			if strings.HasPrefix(strings.TrimLeft(body, " "), "{") {
				var exponent string
				exponent, body = latexArgument(body)
				out.WriteString("(" + plainArgument(exponent) + ")")
			}
		case '&':
			out.WriteByte('\t')
		case '~', '\n', '\t':
			out.WriteByte(' ')
		}
	}
}

// plainLaTeX respells a cell such as \(\frac{1}{2}\) or 2^{10}, as Markdown holds them.
func plainLaTeX(text string) string {
	if !strings.Contains(text, `\`) && !strings.Contains(text, "^{") && !strings.Contains(text, "{,}") {
		return text
	}
	return plainArgument(text)
}

// plainArgument is not tried on much nesting, which would be slow, and is then no number.
func plainArgument(text string) string {
	if nesting(text) > 2*maxNesting {
		return strings.Repeat("(", maxNesting+1)
	}
	var out strings.Builder
	writeLaTeX(&out, text)
	return strings.TrimSpace(out.String())
}

func nesting(text string) (deepest int) {
	depth := 0
	for _, c := range []byte(text) {
		if isOpening(c) {
			depth++
		} else if isClosing(c) {
			depth = max(depth-1, 0)
		}
		deepest = max(deepest, depth)
	}
	return deepest
}

// fractionPart brackets what is above or below the bar, unless it is a whole number.
func fractionPart(text string) string {
	if text = strings.ReplaceAll(plainArgument(strings.ReplaceAll(text, `\,`, "")), "\t", "&"); !allDigits(strings.TrimPrefix(text, "-")) {
		return "(" + text + ")"
	}
	return text
}

// writeLaTeXCommand takes the text after a backslash, and returns what follows the command.
func writeLaTeXCommand(out *strings.Builder, text string) string {
	length := 0
	for length < len(text) && isLetter(text[length]) {
		length++
	}
	length = min(max(length, 1), len(text))
	name, rest := text[:length], text[length:]
	switch {
	case name == `\` || name == "cr" || name == "tabularnewline":
		out.WriteByte('\n')
		return skipLaTeXOption(rest)
	case strings.HasSuffix(name, "frac"):
		above, rest := latexArgument(rest)
		below, rest := latexArgument(rest)
		nearPower := strings.HasPrefix(strings.TrimLeft(rest, " }"), "^") || strings.HasSuffix(out.String(), "^")
		writeFraction(out, fractionPart(above)+"/"+fractionPart(below), nearPower)
		return rest
	case isOneOf(name, "times cdot"):
		return writeSign(out, "·", rest) // a product, or alone a blank
	case name == "div":
		return writeSign(out, "÷", rest)
	case name == "mathbin" && strings.HasPrefix(rest, "{:}"):
		return writeSign(out, "∶", rest[len("{:}"):])
	case name == "surd":
		out.WriteString("√")
	case name == "sqrt" && !strings.HasPrefix(rest, "["):
		under, rest := latexArgument(rest)
		out.WriteString("√" + fractionPart(under))
		return rest
	case isOneOf(name, "multicolumn rule renewcommand setlength resizebox"):
		_, rest = latexArgument(skipLaTeXOption(rest))
		_, rest = latexArgument(rest)
	case isOneOf(name, latexIgnoredWithArgument):
		_, rest = latexArgument(skipLaTeXOption(rest))
	case name == "_" || isOneOf(name, latexBlanks):
		out.WriteByte('_')
	case name == "vdots" || name == "ddots":
		out.WriteString("⋮")
	case strings.Contains(",;:! ()[]\n", name):
		out.WriteByte(' ')
	case !isOneOf(name, latexIgnored): // left in the cell, so that \pi 2 is not read as 2
		out.WriteString(`\` + name)
	}
	return rest
}

// writeSign drops the space that only ends the command's name, so that the sign is spaced evenly.
func writeSign(out *strings.Builder, sign, rest string) string {
	if !strings.HasSuffix(out.String(), " ") {
		rest = strings.TrimLeft(rest, " ")
	}
	out.WriteString(sign)
	return rest
}

// latexArgument splits off a group in braces, or one character.
func latexArgument(text string) (argument, rest string) {
	text = strings.TrimLeft(text, " \n")
	if !strings.HasPrefix(text, "{") {
		return text[:min(1, len(text))], text[min(1, len(text)):]
	}
	end := closingBracket(text, 0)
	return text[1:end], text[min(end+1, len(text)):]
}

func skipLaTeXOption(text string) string {
	const longest = 40
	if end := strings.IndexByte(text[:min(len(text), longest)], ']'); end > 0 && text[0] == '[' {
		return text[end+1:]
	}
	return text
}
