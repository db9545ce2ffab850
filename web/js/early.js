/* exported keepEarlyInput, stopKeepingInput, replayEarlyInput */

// The first screen is plain HTML until the program starts. What is done on it is kept, and done again on the real one.

/** @typedef {{ type: string, selector: string, value?: string, keys?: KeyboardEventInit }} EarlyInput */

/** @type {EarlyInput[]} */
const earlyInputs = [];
const earlyListening = new AbortController();
/** @type {{ selector: string, caret?: [number | null, number | null] } | undefined} */
let earlyFocus;
/** @type {Element | undefined} */
let lastTapped;

/** Shows the first screen in the page's language, unless the link leads elsewhere, and starts to listen. */
function keepEarlyInput() {
  const html = document.documentElement;
  if (html.matches("[data-other-link], [data-embed]")) return;
  const translated = document.querySelector(`.first-screen[lang="${html.lang}"]`);
  if (translated instanceof HTMLTemplateElement) document.querySelector(".waiting")?.replaceWith(translated.content);
  document.querySelector(".waiting")?.classList.add("listening");

  const options = { signal: earlyListening.signal };
  for (const type of ["click", "keydown", "input", "change"]) document.addEventListener(type, keepInput, options);
  document.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select(), options);
}

/** @param {Event} event */
function keepInput(event) {
  const control = controlAround(/** @type {Element} */ (event.target));
  /** @type {EarlyInput} */
  const input = { type: event.type, selector: selectorOf(control) };
  if (event instanceof KeyboardEvent) {
    const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
    input.keys = { key, shiftKey, ctrlKey, altKey, metaKey };
  } else if (control instanceof HTMLInputElement) {
    input.value = control.value;
  } else if (control === document.body || control === lastTapped && !control.matches(".stepper *")) {
    return; // someone who sees nothing happen taps again, and does not mean to undo the first tap
  } else {
    lastTapped?.classList.remove("tapped");
    lastTapped = control;
    control.classList.add("tapped");
  }
  earlyInputs.push(input);
}

/** @param {Element} element */
function controlAround(element) {
  return element.closest("[role=gridcell], :is(button, input, [role=grid], [role=listbox], [role=option])[id]") ?? document.body;
}

/**
 * Names a control so that it is found only while the real page still shows it: it belongs to its mode, and a cell to its order.
 * @param {Element} control
 */
function selectorOf(control) {
  if (control === document.body) return "body";
  const order = control.closest(".board")?.getAttribute("data-order");
  const within = `${control.closest(".mode")?.localName ?? "body"} ${order ? `[data-order="${order}"] ` : ""}`;
  if (!control.matches("[role=gridcell]")) return `${within}#${control.id}`;
  return `${within}[aria-rowindex="${control.parentElement?.getAttribute("aria-rowindex")}"] [aria-colindex="${control.getAttribute("aria-colindex")}"]`;
}

/** Comes just before the program replaces the screen, which takes the focus with it. */
function stopKeepingInput() {
  earlyListening.abort();
  const control = controlAround(document.activeElement ?? document.body);
  earlyFocus = { selector: selectorOf(control) };
  if (control instanceof HTMLInputElement) earlyFocus.caret = [control.selectionStart, control.selectionEnd];
}

async function replayEarlyInput() {
  for (const { type, selector, value, keys } of earlyInputs) {
    await null; // the program answers an event only once its own call has returned, and then draws in a microtask
    await null;
    const control = document.querySelector(selector);
    if (document.querySelector("dialog[open]")) return;
    if (!(control instanceof HTMLElement)) continue;
    if (control instanceof HTMLInputElement && value !== undefined) control.value = value;
    const init = { bubbles: true, cancelable: true, ...keys };
    control.focus({ preventScroll: true });
    control.dispatchEvent(keys ? new KeyboardEvent(type, init) : type === "click" ? new MouseEvent(type, init) : new Event(type, init));
  }
  await null;
  restoreEarlyFocus();
}

function restoreEarlyFocus() {
  const control = earlyFocus && document.querySelector(earlyFocus.selector);
  if (!(control instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
  control.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement && earlyFocus?.caret) {
    control.setSelectionRange(...earlyFocus.caret);
    // To the browser this field has not been edited, so leaving it would not commit what it holds.
    control.addEventListener("blur", () => control.dispatchEvent(new Event("change")), { once: true });
  }
}
