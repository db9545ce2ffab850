package paper

import (
	"strings"
	"testing"
)

func TestPaperFollowsTheRegion(t *testing.T) {
	for tags, want := range map[string]Size{
		"": A4, "en": A4, "en-US": Letter, "fr fr-ca en-GB": Letter, "fr-FR en-US": A4,
		"zh-Hant-US": Letter, "es-MX": Letter, "ca": A4, "en-u-ca-gregory": A4,
	} {
		if got := SizeFor(strings.Fields(tags)); got != want {
			t.Errorf("%q: got %s", tags, got)
		}
	}
}
