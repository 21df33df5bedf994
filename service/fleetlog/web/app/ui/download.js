import { h } from "../core/dom.js";

const KEEP_MS = 60_000;

/** Saves text or bytes as a file. @param {BlobPart[]} parts */
export function download(name, parts, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
