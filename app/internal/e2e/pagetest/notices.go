package pagetest

import (
	"slices"
	"strings"
)

// noticeMark starts the console line by which a document reports a notice.
const noticeMark = "pagetest notice: "

// noticeScript runs in every document, so that even a notice that comes and goes is seen.
const noticeScript = `{
	let last = "";
	new MutationObserver(() => {
		const text = document.getElementById("notice")?.textContent ?? "";
		if (text && text !== last) console.debug("` + noticeMark + `" + text);
		last = text;
	}).observe(document, { childList: true, subtree: true, characterData: true });
}`

// plain turns each run of white space into one space.
func plain(text string) string { return strings.Join(strings.Fields(text), " ") }

func (w *watch) notice(text string) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.notices = append(w.notices, "notice: "+plain(text))
}

// expect lets through the notices that contain text, if a test has looked for it there.
func (w *watch) expect(selector, text string) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if strings.Contains(selector, "notice") && text != "" {
		w.expected = append(w.expected, plain(text))
	}
}

// unexpectedNotices needs the lock.
func (w *watch) unexpectedNotices() []string {
	return slices.DeleteFunc(slices.Compact(slices.Clone(w.notices)), func(notice string) bool {
		return containsAny(notice, w.allow) || containsAny(notice, w.expected)
	})
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
