// Forces as files: Fleetlog's own, and army lists.

import { call } from "../core/api.js";
import { toBase64 } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { readBytes } from "../setup/text.js";
import { fileButton } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { notice } from "../ui/notices.js";
import { isRefusal } from "./calls.js";
import { addForce } from "./collection.js";
import { t } from "./words.js";

/** @import { Saved } from "./collection.js" */
/** @import { Force } from "./messages.js" */

/** @param {Force} force */
export async function downloadForce(force) {
  const { text, fileName } = await call("ForceService/WriteForce", {
    force: JSON.stringify(force),
  });
  download(fileName, [text]);
}

/**
 * A button that adds a file's force to the collection, and the place for its refusal.
 * @param {(saved: Saved) => void} onAdded
 * @param {{ ruleset?: string, look?: string }} [options]
 */
export function uploader(onAdded, { ruleset, look } = {}) {
  const problem = h("div.faults", { role: "alert" });
  const read = async (/** @type {File} */ file) => {
    fill(problem);
    try {
      const request = { file: toBase64(await readBytes(file)), fileName: file.name, ruleset };
      const { force, notes } = await call("ForceService/ReadForce", request);
      onAdded(addForce(JSON.parse(force), notes));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const heading = h("strong", t("refusedFile", { name: file.name }));
      const place = error.field && h("code", error.field);
      fill(problem, notice("bad", h("div.stack.tight", heading, place, h("p", error.message))));
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  // No `accept`, since a phone would grey out the kinds of file that it does not know.
  return { button: fileButton(t("upload"), read, { class: look }), problem };
}
