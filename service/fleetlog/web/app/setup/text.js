// A scenario file's text, read as the command line reads it.

import { Refusal } from "../core/refusal.js";
import { t } from "./words.js";

// The command line's own bound on a file. The server applies its tighter one to the scenario.
const MOST_MIB = 32;

/**
 * UTF-8, UTF-16 or UTF-32, with any line ends. An older code page is refused, not guessed: a wrong
 * guess would put garbled ids in a log.
 * @param {File} file
 */
export async function readText(file) {
  const bytes = await readBytes(file);
  const encoding = encodingOf(bytes);
  try {
    return decode(bytes, encoding)
      .replace(/^\uFEFF+/, "")
      .replace(/\r\n?/g, "\n")
      .replace(/\x1A$/, "");
  } catch {
    throw invalid(t("undecodable", { encoding: encoding.toUpperCase() }));
  }
}

/** @param {File} file */
export async function readBytes(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw invalid(t("tooLarge", { most: MOST_MIB }));
  return new Uint8Array(await file.arrayBuffer());
}

const invalid = (message) => new Refusal({ code: "invalid", message });

/** With no mark, the first character, which is ASCII in JSON and TOML, shows the byte order. */
function encodingOf([a, b, c, d]) {
  if (a === 0 && b === 0) return "utf-32be";
  if (b === 0 || (a === 0xff && b === 0xfe)) return c === 0 && d === 0 ? "utf-32le" : "utf-16le";
  return a === 0 || (a === 0xfe && b === 0xff) ? "utf-16be" : "utf-8";
}

function decode(bytes, encoding) {
  if (!encoding.startsWith("utf-32")) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  // TextDecoder has no UTF-32.
  const view = new DataView(bytes.buffer);
  const character = (_, place) =>
    String.fromCodePoint(view.getUint32(4 * place, encoding.endsWith("le")));
  return Array.from({ length: Math.ceil(bytes.length / 4) }, character).join("");
}
