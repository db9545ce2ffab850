package notation

import (
	"strconv"
	"strings"
)

// fromHTML turns the rows of a table, or of a MathML matrix, into tab-separated lines.
func (s *source) fromHTML(text string) (string, bool) {
	if !strings.Contains(text, "<tr") && !strings.Contains(text, "<TR") && !strings.Contains(text, "<mtr") {
		return "", false
	}
	var table, outside strings.Builder
	out, cells, hidden := &outside, 0, false
	for text != "" {
		var content, tag string
		content, text, _ = strings.Cut(text, "<")
		if !hidden {
			out.WriteString(unescapeHTML(content))
		}
		end := ">"
		if strings.HasPrefix(text, "!--") {
			end = "-->"
		}
		tag, text, _ = strings.Cut(text, end)
		if space := strings.IndexAny(tag, " \t\n"); space >= 0 {
			tag = tag[:space]
		}
		switch tag = strings.ToLower(strings.TrimSuffix(tag, "/")); tag {
		case "tr", "mtr", "/tr", "/mtr", "/table":
			table.WriteByte('\n')
			out, cells = &outside, 0
		case "td", "th", "mtd":
			if cells++; cells > 1 {
				table.WriteByte('\t')
			}
			out = &table
		case "style", "script", "/style", "/script":
			hidden = tag[0] != '/'
		case "sup", "br", "p", "div": // without a gap, 3² would read as 32
			out.WriteByte(' ')
		case "mfrac", "msup", "msqrt": // left in the cell, which then is no number
			out.WriteString("<" + tag + ">")
		}
	}
	setAside(&s.aside, Caption, strings.Join(strings.Fields(outside.String()), " "))
	s.delimiter = '\t'
	return table.String(), true
}

func unescapeHTML(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), "\t", " ")
	before, rest, found := strings.Cut(text, "&")
	if !found {
		return text
	}
	var out strings.Builder
	out.WriteString(before)
	for part := range strings.SplitSeq(rest, "&") {
		name, after, _ := strings.Cut(part, ";")
		if r := entity(name); r >= ' ' {
			out.WriteString(string(r) + after)
		} else {
			out.WriteString("&" + part)
		}
	}
	return out.String()
}

func entity(name string) rune {
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		base := 10
		if hex, ok := strings.CutPrefix(strings.ToLower(digits), "x"); ok {
			digits, base = hex, 16
		}
		code, _ := strconv.ParseUint(digits, base, 21)
		return rune(code)
	}
	const known = " nbsp=\u00a0 thinsp=\u00a0 minus=− ndash=– mdash=— frasl=/ frac12=½ frac14=¼ frac34=¾ hellip=… middot=· amp=& eacute=é"
	if _, value, ok := strings.Cut(known, " "+name+"="); ok {
		for _, r := range value {
			return r
		}
	}
	return 0
}
