package words

import (
	"strconv"
	"strings"
	"sync"
)

var (
	cacheLock sync.Mutex
	cache     = map[Lang]map[string]string{}
)

// catalogue reads a language on first use, so that start-up pays for one only.
func (l Lang) catalogue() map[string]string {
	cacheLock.Lock()
	defer cacheLock.Unlock()
	if cache[l] == nil {
		lang, _ := Match(string(l))
		cache[l] = parse(lang.source())
	}
	return cache[l]
}

func (l Lang) source() string {
	var all strings.Builder
	topics, _ := files.ReadDir("catalogue/" + string(l)) // embedded, and listed by Languages
	for _, topic := range topics {
		all.WriteString(l.topic(topic.Name()))
	}
	return all.String()
}

func (l Lang) topic(file string) string {
	text, _ := files.ReadFile("catalogue/" + string(l) + "/" + file)
	return string(text)
}

// parse reads "key = sentence" lines. A sentence in double quotes is a Go
// string, for line breaks and spaces at its ends.
func parse(source string) map[string]string {
	sentences := make(map[string]string, strings.Count(source, "\n"))
	for line := range strings.Lines(source) {
		key, text, ok := strings.Cut(line, " = ")
		if !ok || key[0] == '#' {
			continue
		}
		text = strings.TrimSpace(text)
		if strings.HasPrefix(text, `"`) {
			if unquoted, err := strconv.Unquote(text); err == nil {
				text = unquoted
			}
		}
		sentences[key] = text
	}
	tighten(sentences)
	return sentences
}

// tighten turns the plain spaces that translators type around some punctuation into no-break ones.
func tighten(sentences map[string]string) {
	var pairs []string
	for _, mark := range sentences["language.nobreak-before"] {
		pairs = append(pairs, " "+string(mark), "\u00a0"+string(mark))
	}
	for _, mark := range sentences["language.nobreak-after"] {
		pairs = append(pairs, string(mark)+" ", string(mark)+"\u00a0")
	}
	if pairs == nil {
		return
	}
	for key, text := range sentences {
		for i := 0; i < len(pairs); i += 2 {
			text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
		}
		sentences[key] = text
	}
}
