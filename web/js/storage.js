/* exported ensureStorage */

/**
 * go-app dies at start where reading storage throws or gives null (sandboxed
 * frames, blocked cookies), so put a stand-in there.
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {boolean} whether the browser's own storage is in use
 */
function ensureStorage(name) {
  try {
    window[name].getItem("");
    return true;
  } catch {
    Object.defineProperty(window, name, { value: memoryStorage(), configurable: true });
    return false;
  }
}

/** @returns {Storage} */
function memoryStorage() {
  /** @type {Map<string, string>} */
  const items = new Map();
  /** @type {Storage} */
  const methods = {
    get length() { return items.size; },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => { items.set(key, String(value)); },
    removeItem: (key) => { items.delete(key); },
    clear: () => items.clear(),
  };
  return Object.create(methods); // inherited, so that Object.keys does not take them for items
}
