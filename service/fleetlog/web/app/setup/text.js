// A scenario file's text, which the server reads as the command line does.

import { call } from "../core/api.js";
import { toBase64 } from "../core/bytes.js";
import { Refusal } from "../core/refusal.js";
import { t } from "./words.js";

// The command line's own bound on a file. The server applies its tighter one to the scenario.
const MOST_MIB = 32;

/** @param {File} file */
export async function readText(file) {
  const request = { file: toBase64(await readBytes(file)) };
  const { text = "" } = await call("ShareService/DecodeText", request);
  return text;
}

/** @param {File} file */
export async function readBytes(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw invalid(t("tooLarge", { most: MOST_MIB }));
  return new Uint8Array(await file.arrayBuffer());
}

const invalid = (message) => new Refusal({ code: "invalid", message });
