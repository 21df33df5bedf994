// The server says what a command would set aside or put at risk. It is sent only once the visitor
// has seen just those warnings.

import { h } from "../../core/dom.js";
import { formDialog } from "../../ui/dialog.js";
import { notice } from "../../ui/notices.js";
import { t } from "./words.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Ask, Guard, Tournament } from "../messages.js" */

class Unseen extends Error {
  /** @param {string[]} warnings */
  constructor(warnings) {
    super(warnings.join(" "));
    this.warnings = warnings;
  }
}

/**
 * Sends a command, and asks first if it has warnings. A "no" rejects with an AbortError.
 * @param {Tournament} event
 * @param {object} command
 * @param {{ basis?: Guard, seen?: string[] }} [how] `seen` are those that the form shows.
 * @returns {Promise<any>} The entry.
 */
export async function sendWarned(event, command, { basis, seen = [] } = {}) {
  /** @type {Guard["check"]} */
  const check = async (whole, ask) => {
    await basis?.check(whole, ask);
    const warnings = await warningsOf(command, ask);
    if (warnings.some((warning) => !seen.includes(warning))) throw new Unseen(warnings);
  };
  try {
    return await event.send(command, { round: basis?.round ?? 0, check });
  } catch (error) {
    if (!(error instanceof Unseen)) throw error;
    await askToGoOn(error.warnings);
    return sendWarned(event, command, { basis, seen: error.warnings });
  }
}

/**
 * Asks before a step, and shows its warnings from the start.
 * @param {Tournament} event
 * @param {object} how
 * @param {string} how.title It is also the button.
 * @param {string} how.hint
 * @param {string} [how.kind]
 * @param {(values: Record<string, string>) => object} how.command Gets no values for the preview.
 * @param {Guard} [how.basis]
 * @param {(entry: any) => void} [how.then]
 * @param {...Child} fields
 */
export async function askWarned(event, { title, hint, kind, command, basis, then }, ...fields) {
  // Sending gives any refusal again, and waits out a lost connection, so this need not.
  const seen = await warningsOf(command({}), event.ask.bind(event)).catch(() => []);
  const submit = async (/** @type {Record<string, string>} */ values) => {
    const entry = await sendWarned(event, command(values), { basis, seen });
    then?.(entry);
  };
  event.page.signal.throwIfAborted();
  formDialog({ title, confirm: title, kind, submit }, h("p", hint), listOf(seen), ...fields);
}

/** @type {(command: object, ask: Ask) => Promise<string[]>} */
const warningsOf = async (command, ask) => (await ask("PreviewChange", { command })).warnings ?? [];

/** @param {string[]} warnings */
function listOf(warnings) {
  const items = warnings.map((warning) => h("li", warning));
  return (
    items.length > 0 && notice("warn", h("ul.plain.stack.tight.warnings", { tabindex: 0 }, items))
  );
}

/**
 * @param {string[]} warnings
 * @returns {Promise<void>}
 */
function askToGoOn(warnings) {
  return new Promise((resolve, reject) => {
    const how = { title: t("areYouSure"), confirm: t("goAhead"), kind: "danger" };
    const dialog = formDialog({ ...how, submit: () => resolve() }, listOf(warnings));
    dialog.addEventListener("close", () => reject(new DOMException("Declined", "AbortError")));
  });
}
