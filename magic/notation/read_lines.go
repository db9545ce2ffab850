package notation

import "strings"

// takeLines keeps the lines that may hold cells or captions: not empty ones, nor a table's rules.
func (s *source) takeLines(text string) *Error {
	header := -1 // an empty line of a Markdown table, above its rule
	for line := range strings.SplitSeq(text, "\n") {
		trimmed := strings.TrimSpace(line)
		switch {
		case trimmed == "" && !strings.Contains(line, "\t"), strings.HasPrefix(trimmed, "```"):
		case isRule(trimmed):
			if last := len(s.lines) - 1; header < 0 && last >= 0 && strings.Trim(s.lines[last], "| ") == "" {
				header = last
			}
		case len(s.lines) == 0 && strings.HasPrefix(strings.ToLower(strings.TrimPrefix(line[:min(len(line), 8)], `"`)), "sep="):
			if _, mark, _ := strings.Cut(line, "="); mark != "" && strings.IndexByte(",;|\t", mark[0]) >= 0 {
				s.delimiter = mark[0]
			}
		case len(s.lines) == s.maxLines():
			return s.takeColumn(text)
		default:
			s.lines = append(s.lines, line)
		}
	}
	if header >= 0 && countContaining(s.lines[header+1:], "|") == strings.Count(s.lines[header], "|")-1 {
		s.lines = append(s.lines[:header], s.lines[header+1:]...)
	}
	if len(s.lines) == 1 && s.delimiter == 0 {
		s.lines = rowsOfOneLine(s.lines[0], s.maxLines())
	}
	return nil
}

// takeColumn reads more lines than any square has rows, which must be one cell each.
func (s *source) takeColumn(text string) *Error {
	if containsAny(text, " \t,;|") || hasLetter(text[:s.maxLines()]) {
		return s.tooLarge()
	}
	s.lines = []string{strings.ReplaceAll(text, "\n", " ")}
	return nil
}

func countContaining(lines []string, mark string) (count int) {
	for _, line := range lines {
		if strings.Contains(line, mark) {
			count++
		}
	}
	return count
}

// isRule tells a line drawn across a table from a row of blanks such as "- - -".
func isRule(line string) bool {
	if line == "" || strings.Trim(line, "-=+|:_~*# ") != "" {
		return false
	}
	for _, stroke := range []string{"--", "==", ":-", "-:", "|-", "+-", "~~", "____", "****", "####"} {
		if strings.Contains(line, stroke) {
			return true
		}
	}
	return false
}

// rowsOfOneLine cuts "8 1 6; 3 5 7; 4 9 2" into rows, so that a short one is noticed.
func rowsOfOneLine(line string, most int) []string {
	for _, rowEnd := range []string{";", " / ", "|", ", "} {
		if count := strings.Count(line, rowEnd); count == 0 || count > most {
			continue
		}
		rows := strings.Split(strings.Trim(line, rowEnd+" "), rowEnd)
		long := 0
		for _, row := range rows {
			if isSeveralCells(row) || cellsIn(row) == len(rows) {
				long++
			}
		}
		if len(rows) > 1 && 2*long > len(rows) {
			return rows
		}
	}
	return []string{line}
}

func isSeveralCells(text string) bool {
	return cellsIn(text) > 1 && (kindOf(strings.TrimSpace(text)) == wordField || strings.Count(strings.TrimSpace(text), " ") > 1)
}
