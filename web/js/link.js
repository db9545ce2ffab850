/* exported markPage, escapeStrayPercents */

/**
 * Tells the style sheet, before the first paint, what the link asks for.
 * @param {string} preset
 */
function markPage(preset) {
  const address = [...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))];
  const keys = new Map(address);
  if (!namesAView(keys)) {
    for (const [key, value] of new URLSearchParams(preset.replace(/^[#?]/, ""))) {
      if (!keys.has(key)) keys.set(key, value);
    }
  }
  const html = document.documentElement;
  html.lang = [keys.get("lang") ?? "", ...navigator.languages, navigator.language]
    .map((tag) => tag.split(/[-_]/)[0].toLowerCase())
    .find((code) => Object.keys(build.sentences).includes(code)) ?? "en";
  html.toggleAttribute("data-embed", keys.get("embed") === "1");
  html.toggleAttribute("data-other-link", namesAView(keys));
}

/** @param {Map<string, string>} keys */
function namesAView(keys) {
  return [...keys.keys()].some((key) => key !== "lang" && key !== "embed");
}

/** go-app panics on an address that Go cannot parse, such as #100%. */
function escapeStrayPercents() {
  const stray = /%(?![0-9a-f]{2})/gi;
  const address = new URL(location.href);
  address.hash = address.hash.replace(stray, "%25");
  address.pathname = address.pathname.replace(stray, "%25");
  if (address.hash !== location.hash || address.pathname !== location.pathname) {
    history.replaceState(history.state, "", address);
  }
}
