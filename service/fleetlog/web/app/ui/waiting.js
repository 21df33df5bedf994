// Says that a change waits for the server, cancels it, and says what came of that.

import { fill, h } from "../core/dom.js";
import { sendings, underWay } from "../core/sending.js";
import { button } from "./controls.js";
import { notice, report, toast } from "./notices.js";
import { t } from "./words.js";

/** @import { Sending } from "../core/sending.js" */

const SLOW_MS = 700;

/**
 * A notice that shows while a change is slow to be answered, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {object} [how]
 * @param {() => Sending[]} [how.changes] Those that it is about, by default all.
 * @param {HTMLElement} [how.button]
 */
export function waitingNotice(signal, { changes = underWay, button } = {}) {
  const element = h("div.waiting", { role: "status" });
  const show = () => {
    fill(element, notice("warn", h("span.grow", t("waitsForServer")), button));
    if (element.closest("dialog")) element.scrollIntoView({ block: "nearest" });
  };
  let timer = 0;
  const update = () => {
    if (changes().length > 0) timer ||= setTimeout(show, SLOW_MS);
    else {
      clearTimeout(timer);
      timer = 0;
      fill(element);
    }
  };
  sendings.addEventListener("change", update, { signal });
  return element;
}

/**
 * The same for a page's own changes, with a button that cancels them.
 * @param {AbortSignal} signal
 */
export const waitingBanner = (signal) =>
  h("div.connection", waitingNotice(signal, { button: cancelButton() }));

/** Cancels every change that waits. A dialog's own Cancel does that for its changes. */
export function cancelButton() {
  const look = { class: "small", "data-key": "cancel-sending" };
  return button(t("doNotSend"), () => cancel(underWay()), look);
}

/**
 * Stops sending these changes, and tells the visitor whether that was in time.
 * @param {Sending[]} changes
 */
export function cancel(changes) {
  if (changes.length === 0) return;
  const recalls = changes.map(({ recall }) => recall?.());
  for (const { stop } of changes) stop();
  tellOutcome(recalls).catch(report);
}

/** @param {(Promise<boolean> | undefined)[]} recalls Only the server knows what has arrived. */
export async function tellOutcome(recalls) {
  const slow = setTimeout(() => toast(t("cancelling"), "warn", { lasting: true }), SLOW_MS);
  const arrived = await Promise.all(recalls).finally(() => clearTimeout(slow));
  if (arrived.includes(true)) toast(t("tooLate"), "bad", { lasting: true });
  else if (arrived.includes(undefined)) toast(t("mayHaveArrived"), "warn", { lasting: true });
  else toast(t("cancelled"), "good");
}
