package notation

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// decode returns text in UTF-8 with \n at line ends, or false if it is not text.
func decode(raw string) (string, bool) {
	for _, signature := range []string{"PK\x03\x04", "%PDF", "\xd0\xcf\x11\xe0", "\x89PNG", "\xff\xd8\xff", "GIF8", "\x1f\x8b", `{\rtf`} {
		if strings.HasPrefix(raw, signature) {
			return "", false
		}
	}
	text := raw
	if size, bigEndian := unitOf(raw); size > 1 {
		text = fromUnits(raw, size, bigEndian)
	} else if !utf8.ValidString(raw) {
		text = fromWindows(raw)
	}
	if text = strings.TrimRight(text, "\x00\x1a"); strings.Contains(text, "\x00") || text == "" && len(raw) > 4 {
		return "", false
	}
	text = withoutColours(strings.ReplaceAll(text, "\r\n", "\n"))
	if isASCII(text) && !containsAny(text, "\r\f\v") {
		return text, true
	}
	return strings.Map(plainLayout, text), true
}

// unitOf tells UTF-16 and UTF-32 by their mark, or else by the zero bytes of their first characters.
func unitOf(raw string) (size int, bigEndian bool) {
	switch {
	case len(raw) < 2:
	case len(raw) >= 4 && raw[:2] == "\x00\x00" && raw[3] != 0:
		return 4, true
	case len(raw) >= 4 && raw[2:4] == "\x00\x00" && raw[0] != 0:
		return 4, false
	case raw[:2] == "\xfe\xff":
		return 2, true
	case raw[:2] == "\xff\xfe":
		return 2, false
	default:
		if start := raw[:min(len(raw), 64)]; strings.Count(start, "\x00") > len(start)/4 {
			return 2, strings.IndexByte(start, 0)%2 == 0
		}
	}
	return 1, false
}

func fromUnits(raw string, size int, bigEndian bool) string {
	var out strings.Builder
	out.Grow(len(raw) / size)
	var pending rune
	for ; len(raw) >= size; raw = raw[size:] {
		var r rune
		for i := range size {
			if !bigEndian {
				i = size - 1 - i
			}
			r = r<<8 | rune(raw[i])
		}
		switch {
		case !utf16.IsSurrogate(r):
			out.WriteRune(r)
		case r < 0xdc00:
			pending = r
		default:
			out.WriteRune(utf16.DecodeRune(pending, r))
		}
	}
	return out.String()
}

// fromWindows keeps what is valid UTF-8, and reads the other bytes as Windows-1252.
func fromWindows(raw string) string {
	upper := []rune("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ")
	var out strings.Builder
	for i, r := range raw {
		if r == utf8.RuneError && !strings.HasPrefix(raw[i:], "\ufffd") {
			if r = rune(raw[i]); r < 0xa0 {
				r = upper[r-0x80]
			}
		}
		out.WriteRune(r)
	}
	return out.String()
}

// withoutColours removes the colour codes of a terminal.
func withoutColours(text string) string {
	if !strings.Contains(text, "\x1b[") {
		return text
	}
	var out strings.Builder
	for part := range strings.SplitSeq(text, "\x1b[") {
		if rest := strings.TrimLeft(part, "0123456789;"); strings.HasPrefix(rest, "m") {
			part = rest[1:]
		}
		out.WriteString(part)
	}
	return out.String()
}

// plainLayout respells line ends, the frames of tables and wide punctuation in ASCII.
func plainLayout(r rune) rune {
	switch {
	case r == '\r' || r == '\f' || r == '\v' || r == '\u0085' || r == '\u2028' || r == '\u2029':
		return '\n'
	case r < utf8.RuneSelf:
		return r
	case isInvisible(r):
		return -1
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case r >= '─' && r <= '╿':
		return '='
	case r >= '⎛' && r <= '⎦', r == '\u3000': // pieces of tall brackets, a wide space
		return ' '
	case r == '、':
		return ','
	case r >= '！' && r <= '～':
		return plainRune(r)
	}
	return r
}
