package notation

import (
	"html"
	"strings"
)

// fromHTML turns the rows of a table, or of a MathML matrix, into tab-separated lines.
func (s *source) fromHTML(text string) (string, bool) {
	if !strings.Contains(text, "<tr") && !strings.Contains(text, "<TR") && !strings.Contains(text, "<mtr") {
		return "", false
	}
	var table, outside strings.Builder
	out, cells, hidden, inExponent := &outside, 0, false, false
	for text = plainSpaces(text); text != ""; {
		var content string
		content, text, _ = strings.Cut(text, "<")
		if content = unescaped(content); inExponent {
			content = raised(content)
		}
		if content == "/" && strings.HasPrefix(text, "sub>") {
			content = "⁄" // what was raised is a numerator
		}
		if !hidden {
			out.WriteString(content)
		}
		var tag string
		switch tag, text = cutTag(text); tag {
		case "tr", "mtr", "/tr", "/mtr", "/table":
			table.WriteByte('\n')
			out, cells = &outside, 0
		case "td", "th", "mtd":
			if cells++; cells > 1 {
				table.WriteByte('\t')
			}
			out, inExponent = &table, false
		case "style", "script", "/style", "/script":
			hidden = tag[0] != '/'
		case "sup", "/sup":
			inExponent = tag == "sup"
		case "br", "p", "div":
			out.WriteByte(' ')
		case "mfrac", "msup", "msqrt": // left in the cell, which then is no number
			out.WriteString("<" + tag + ">")
		}
	}
	setAside(&s.aside, Caption, strings.Join(strings.Fields(outside.String()), " "))
	return table.String(), true
}

// cutTag takes the text after a "<", and returns the tag's name and what follows the tag.
func cutTag(text string) (name, rest string) {
	if strings.HasPrefix(text, "!--") {
		_, rest, _ = strings.Cut(text, "-->")
		return "", rest
	}
	name = strings.ToLower(strings.TrimSuffix(text[:strings.IndexAny(text[:min(len(text), 20)]+">", " >")], "/"))
	for {
		at := strings.IndexAny(text, "=>")
		if at < 0 {
			return name, ""
		}
		if rest = text[at+1:]; text[at] == '>' {
			return name, rest
		}
		if text = strings.TrimLeft(rest, " "); text != "" && (text[0] == '"' || text[0] == '\'') {
			_, text, _ = strings.Cut(text[1:], text[:1])
		}
	}
}

// raised keeps 3<sup>2</sup> from being read as 32.
func raised(text string) string {
	if text = plainDigits(strings.TrimSpace(text)); strings.Trim(text, raisable) != "" {
		return "^(" + text + ")"
	}
	return strings.Map(func(r rune) rune { return []rune(superscripts)[max(strings.IndexRune(raisable, r), 0)] }, text)
}

// fromWiki turns a MediaWiki table into tab-separated lines.
func (s *source) fromWiki(text string) (string, bool) {
	if !strings.Contains(text, "{|") || !strings.Contains(text, "\n|}") {
		return "", false
	}
	var table strings.Builder
	for row := range strings.SplitSeq(strings.ReplaceAll(text, "\n|}", "\n|-"), "\n|-") {
		var cells []string
		for line := range strings.Lines(row) {
			if line[0] != '|' && line[0] != '!' || strings.HasPrefix(line, "|+") {
				if !strings.Contains(line, "=") { // not the style of the table or of a row
					setAside(&s.aside, Caption, line)
				}
				continue
			}
			for cell := range strings.SplitSeq(strings.ReplaceAll(line[1:], "!!", "||"), "||") {
				cells = append(cells, unescaped(cell[strings.LastIndexByte(cell, '|')+1:])) // after its style
			}
		}
		table.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return table.String(), true
}

func unescaped(text string) string { return plainSpaces(html.UnescapeString(text)) }
