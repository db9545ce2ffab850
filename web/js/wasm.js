/* exported compileWasm, packedWasm, isSingleFile, takeDownload */

const bootScript = /** @type {HTMLScriptElement} */ (document.currentScript);
const isSingleFile = !bootScript.src;

/** @type {Promise<void>} */
const pageParsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", () => resolve()));

/**
 * Compiles the program from the smallest form that this host and browser allow.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileWasm(onProgress) {
  const response = await wasmResponse();
  // Counting the bytes takes longer than reading them from the offline copy.
  if (serviceWorkers()?.controller) onProgress(0.9);
  else reportProgress(response.clone(), onProgress);
  if (response.headers.get("Content-Type") === "application/wasm" && WebAssembly.compileStreaming) {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<Response>} the wasm, unpacked */
async function wasmResponse() {
  const { wasm = "", packed, scripted } = bootScript.dataset;
  if (isSingleFile) return unpack(new Response(await inlineBytes()));
  // A sandboxed frame or a page on disk cannot fetch without CORS, but can load a script.
  if (scripted && (self.origin === "null" || location.protocol === "file:")) {
    return unpack(new Response(await scriptedBytes(scripted)));
  }
  const url = packed && "DecompressionStream" in self ? packed : wasm;
  const kept = await fromOfflineCopy(url);
  const response = kept ?? (await fetchFile(url));
  if (!kept && offline.copy === "saving") download = { url, response: response.clone() };
  return url === packed ? unpack(response) : response;
}

/** @type {{ url: string, response: Response } | undefined} */
let download;

/** Returns the wasm as it came from the network, once, and frees it. */
function takeDownload() {
  const taken = download;
  download = undefined;
  return taken;
}

/** @returns {Promise<Uint8Array>} the wasm, gzipped, for the single file */
async function packedWasm() {
  if (isSingleFile) return inlineBytes();
  const { body } = await wasmResponse();
  return new Uint8Array(await new Response(body?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
}

/**
 * Reads a file named by its content. For a large one this is much quicker than asking the service worker.
 * @param {string} url
 */
async function fromOfflineCopy(url) {
  if (!serviceWorkers()?.controller) return undefined;
  const response = await caches.match(url, { ignoreVary: true }).catch(() => undefined);
  return response?.ok ? response : undefined;
}

/** @param {string} url */
async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/**
 * Looks at the first byte, because some hosts mark a .gz file so that the browser has unpacked it already.
 * @param {Response} response
 */
async function unpack(response) {
  const [probe, stream] = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).tee();
  const reader = probe.getReader();
  const isGzip = (await reader.read()).value?.[0] === 0x1f;
  reader.cancel().catch(() => {});
  const body = isGzip ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {Response} response
 * @param {(share: number) => void} onProgress
 */
async function reportProgress(response, onProgress) {
  const steps = 16; // each one repaints the page
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  try {
    for (let received = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      onProgress(Math.floor((steps * received) / build.wasmSize) / steps);
    }
  } catch {
    // The compiler reads the same stream and reports its failure.
  }
}

async function inlineBytes() {
  await pageParsed;
  const text = atob(document.getElementById("boot-wasm")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Reads the form that app/cmd/site/scripted.go writes: two bytes to a character.
 * @param {string} url
 */
async function scriptedBytes(url) {
  /** @type {[number, string]} */
  const [size, text] = await new Promise((resolve, reject) => {
    Object.assign(window, { magicWasm: resolve });
    const script = document.createElement("script");
    script.src = url;
    script.onload = script.onerror = () => reject(new Error(`${url} did not load`));
    document.head.append(script);
  });
  const bytes = new Uint8Array(size);
  for (let from = 0, to = 0; from < text.length; from++, to += 2) {
    let unit = text.charCodeAt(from);
    if (unit === 1) unit = text.charCodeAt(++from) ^ 0x4000;
    bytes[to] = unit;
    bytes[to + 1] = unit >> 8;
  }
  return bytes;
}
