package notation

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Decode returns the text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, as [Read] sees it.
// It reports false for what is not text, such as a workbook or an image.
func Decode(data []byte) (text string, ok bool) {
	return decode(string(data))
}

func decode(raw string) (string, bool) {
	text, err := encodingOf(raw).NewDecoder().String(raw)
	text = strings.TrimRight(text, "\x00\x1a")
	if err != nil || strings.Contains(text, "\x00") || text == "" && len(raw) > 4 || isDocument(raw) {
		return "", false
	}
	return text, true
}

// encodingOf goes by the first character: a byte order mark, or one of the first 255.
func encodingOf(raw string) encoding.Encoding {
	start := [4]byte{1, 1, 1, 1}
	copy(start[:], raw)
	switch {
	case start[0] == 0 && start[1] == 0:
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case start[2] == 0 && start[3] == 0:
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case start[0] == 0 || start[0] == 0xfe && start[1] == 0xff:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case start[1] == 0 || start[0] == 0xff && start[1] == 0xfe:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.ValidString(raw):
		return unicode.UTF8BOM
	}
	return charmap.Windows1252
}

func isDocument(raw string) bool {
	for _, signature := range []string{"PK\x03\x04", "%PDF", "\xd0\xcf\x11\xe0", "\x89PNG", "\xff\xd8\xff", "GIF8", "\x1f\x8b", `{\rtf`} {
		if strings.HasPrefix(raw, signature) {
			return true
		}
	}
	return false
}

// plainText has \n at its line ends, no colours, and frames and punctuation in ASCII.
func plainText(text string) string {
	text = withoutColours(strings.ReplaceAll(text, "\r\n", "\n"))
	if isASCII(text) && !containsAny(text, "\r\f\v") {
		return text
	}
	return strings.Map(plainLayout, text)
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
