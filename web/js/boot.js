// Starts the app. app/cmd/site joins the scripts of this folder into one, this file last.

/** What the Go side finds at window.magicBoot. */
const magicBoot = {
  /** The link that a single file opens on when its address has none; otherwise "". */
  preset: bootScript.dataset.preset ?? "",

  /** False when localStorage is a stand-in that forgets everything with the page. */
  storageIsReal: ensureStorage("localStorage"),

  /** To be called after the first render: sets data-ready on <html> and removes the progress bar. */
  ready() {
    hideProgress();
    document.documentElement.setAttribute("data-ready", "");
    announceReady();
  },

  offline,

  /**
   * Starts a task, for app/internal/job.
   * @param {string} name
   * @param {Uint8Array} request
   * @param {(answer: Answer) => void} listener
   */
  work: (name, request, listener) => startWork(compiled, name, request, listener),

  /** What a single file is made of, or an error, for app/internal/handout/bundle. */
  parts: () => singleFileParts().catch((error) => ({ error: String(error) })),
};

async function singleFileParts() {
  const style = /** @type {HTMLLinkElement} */ (document.getElementById("boot-style"));
  const text = async (/** @type {string} */ url) => (await fetchFile(url)).text();
  return {
    title: build.sentences.en.title,
    icon: document.querySelector("link[rel=icon]")?.getAttribute("href"),
    style: isSingleFile ? style.textContent : await text(style.href),
    script: isSingleFile ? bootScript.textContent : await text(bootScript.src),
    body: prerendered,
    wasm: await packedWasm(),
  };
}

let prerendered = "";
let announceReady = () => {};
/** @type {WebAssembly.Module} */
let compiled;

async function boot() {
  ensureStorage("sessionStorage");
  markPage(magicBoot.preset);
  document.title = say("title");
  Object.assign(window, { magicBoot, goappGetenv: () => "" });
  keepOffline(new Promise((resolve) => { announceReady = () => setTimeout(resolve); }), isSingleFile);
  pageParsed.then(() => {
    prerendered = document.body.firstElementChild?.outerHTML ?? "";
    showProgress();
  });

  let go, instance;
  try {
    goRuntime();
    go = new Go();
    compiled = await compileWasm((share) => { if (share > progressBar.value) progressBar.value = share; });
    instance = await WebAssembly.instantiate(compiled, go.importObject);
    await pageParsed;
  } catch (error) {
    await pageParsed;
    const tooOld = !("WebAssembly" in self) || error instanceof ReferenceError;
    showFailure(tooOld ? "unsupported" : "failed", error);
    return;
  }

  // A trap or a stack overflow unwinds through Go without ending go.run.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) showFailure("crashed", error);
  });
  try {
    escapeStrayPercents();
    await go.run(instance); // returns only after a panic
    showFailure("crashed");
  } catch (error) {
    showFailure("crashed", error);
  }
}

boot();
