// What app/internal/site puts in front of the service worker.

declare const site: {
  version: string;
  /** The start of the SHA-256 of each file but the page. */
  digests: Record<string, string>;
  /** The files that this version's page names. */
  linked: string[];
  wasm: string;
  /** The gzipped wasm, or "" on our own server. */
  packed: string;
};
