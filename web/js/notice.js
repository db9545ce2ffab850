/* exported showProgress, hideProgress, showFailure */

const progressBar = document.createElement("progress");

/** @param {string} key */
function say(key) {
  return (build.sentences[document.documentElement.lang] ?? build.sentences.en)[key];
}

/** Adds the bar after the app's root: go-app takes the body's first element. */
function showProgress() {
  progressBar.className = "boot-progress";
  progressBar.setAttribute("aria-label", say("loading"));
  progressBar.value = Math.max(progressBar.value, 0.03);
  document.body.append(progressBar);
}

function hideProgress() {
  progressBar.remove();
}

/**
 * Covers a page that cannot answer with a message and a way out.
 * @param {"failed" | "unsupported" | "crashed"} reason
 * @param {unknown} [cause]
 */
function showFailure(reason, cause) {
  const html = document.documentElement;
  if (html.hasAttribute("data-failed")) return;
  html.setAttribute("data-failed", reason);
  html.removeAttribute("data-ready");
  hideProgress();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.remove(); // it would stay on top
  document.body.firstElementChild?.setAttribute("inert", "");

  const box = document.createElement("div");
  box.className = "boot-message";
  box.setAttribute("role", "alert");
  box.appendChild(document.createElement("p")).textContent = say(reason);
  if (cause) {
    Object.assign(box.appendChild(document.createElement("p")), { className: "boot-detail", lang: "en", textContent: String(cause) });
  }
  const button = box.appendChild(document.createElement("button"));
  button.textContent = say("reload");
  button.addEventListener("click", (event) => {
    event.stopPropagation(); // the app's own listeners are dead
    location.reload();
  });
  document.body.append(box);
  if (document.hasFocus()) button.focus();
}
