package link

import "strings"

// Links within a link are written as "n:3~level:easy;method:blocks~n:4", which needs no escapes in an address.
var nest = strings.NewReplacer("=", ":", "&", "~", "~", "%7E", ";", "%3B")

// Nest writes links as one value.
func Nest(links []Link) string {
	texts := make([]string, len(links))
	for i, l := range links {
		texts[i] = nest.Replace(l.String())
	}
	return strings.Join(texts, ";")
}

// Unnest reads what Nest wrote.
func Unnest(text string) (links []Link) {
	for part := range strings.SplitSeq(text, ";") {
		pairs := strings.Split(part, "~")
		for i, pair := range pairs {
			pairs[i] = strings.Replace(pair, ":", "=", 1)
		}
		links = append(links, Parse(strings.Join(pairs, "&")))
	}
	return links
}
