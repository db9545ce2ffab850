package ui

import (
	"cmp"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/browser"
	"magicsquare/app/internal/ui/dom"
	"magicsquare/magic/words"
)

// voices holds the device's own voice for each language, or null. Any other voice would send the text to a server.
var voices map[words.Lang]browser.Value

func voiceFor(h Host) (voice browser.Value) {
	speech := browser.Window().Get("speechSynthesis")
	if voices == nil {
		voices = map[words.Lang]browser.Value{}
		if speech.Truthy() && speech.Get("addEventListener").Truthy() { // the list comes late in some browsers
			browser.Listen(speech, "voiceschanged", func(browser.Value) {
				clear(voices)
				h.Update()
			})
		}
	}
	if voices[h.Lang()] == nil && speech.Truthy() {
		voices[h.Lang()] = goapp.Null()
		all := speech.Call("getVoices")
		for i := range all.Length() {
			lang, known := words.Match(all.Index(i).Get("lang").String())
			if known && lang == h.Lang() && all.Index(i).Get("localService").Bool() && (!voices[lang].Truthy() || all.Index(i).Get("default").Bool()) {
				voices[lang] = all.Index(i)
			}
		}
	}
	return cmp.Or(voices[h.Lang()], goapp.Null())
}

// ReadAloud is a button that speaks text, or stops speaking. It is nil if the device has no voice of its own for the language.
func ReadAloud(h Host, text string) *dom.Node {
	if goapp.IsServer || text == "" || !voiceFor(h).Truthy() {
		return nil
	}
	return IconButton("speaker", h.Say("page.read-aloud"), func() {
		speech := browser.Window().Get("speechSynthesis")
		if speech.Get("speaking").Bool() {
			speech.Call("cancel")
			return
		}
		utterance := browser.Window().Get("SpeechSynthesisUtterance").New(text)
		utterance.Set("voice", voiceFor(h))
		utterance.Set("lang", string(h.Lang()))
		speech.Call("speak", utterance)
	}).Class("quiet read-aloud")
}
