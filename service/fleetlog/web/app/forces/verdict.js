// What the server says of a force: its points, and what is wrong with it.

import { h } from "../core/dom.js";
import { persist } from "../core/waiting.js";
import { badge, report } from "../ui/notices.js";
import { checkForce } from "./calls.js";
import { fieldsOfItem, holdsItems, valueAt } from "./items.js";
import { titleOf } from "./summary.js";
import { t } from "./words.js";

/** @import { Field } from "../forms/fields.js" */
/** @import { Check, Force, Item, Problem, Venue } from "./messages.js" */
/** @typedef {Problem & { field: string, tone: "bad" | "warn" }} Fault A problem or a warning. */

/**
 * Makes a function that has a force checked. Only the latest check is heard, and it waits for a
 * server that is out of reach.
 * @param {Venue} venue
 * @param {AbortSignal} signal
 * @param {(check: Check) => void} onCheck
 * @returns {(force: Force) => Promise<void>}
 */
export function checker(venue, signal, onCheck) {
  let latest = new AbortController();
  signal.addEventListener("abort", () => latest.abort());
  return async (force) => {
    latest.abort();
    if (signal.aborted) return;
    const { signal: own } = (latest = new AbortController());
    await persist(() => checkForce(force, venue, own), own).then(onCheck, report);
  };
}

/** @param {Check} check */
export function pointsText({ points = "0", pointsLimit }) {
  if (pointsLimit === undefined) return t("points", { count: Number(points) });
  return t("pointsOf", { points, count: Number(pointsLimit) });
}

/** @param {Check} check */
export function verdictBadge({ problems, warnings }) {
  if (problems) return badge(t("problems", { count: problems.length }), "bad");
  if (warnings) return badge(t("warnings", { count: warnings.length }), "warn");
  return badge(t("ready"), "good");
}

/**
 * The problems at the wanted places, and then the warnings.
 * @param {Check} check
 * @param {(place: string) => boolean} [isWanted]
 * @returns {Fault[]}
 */
export function faultsIn({ problems = [], warnings = [] }, isWanted = () => true) {
  /** @type {(tone: Fault["tone"]) => (problem: Problem) => Fault} */
  const toned = (tone) => (problem) => ({ field: "", ...problem, tone });
  const all = [...problems.map(toned("bad")), ...warnings.map(toned("warn"))];
  return all.filter(({ field }) => isWanted(field));
}

/** @type {(fault: Fault, where?: string) => HTMLElement} */
export const faultNotice = (fault, where) =>
  h("p.notice", { class: fault.tone }, h("span", problemText(fault, where)));

/**
 * @param {Problem} problem
 * @param {string} [where]
 */
export const problemText = ({ message, rule }, where) => [
  where && [h("b", where), ": "],
  message,
  rule && ` (${t("rule", { rule })})`,
];

/**
 * A place in words, as in "Ark › Hangar 2 › Missiles".
 * @param {Field[]} fields
 * @param {Item} root
 * @param {string} [place] Within `root`.
 */
export function placeInWords(fields, root, place = "") {
  const names = [];
  // A sentence about the whole force, or its Commodore, says so itself.
  if ("ruleset" in root && !place.includes("[")) return "";
  for (const step of place.matchAll(/(\w+)(?:\[(\d+)\])?/g)) {
    const [text, key, index] = step;
    const field = fields.find(({ name }) => name === key);
    if (!field) break;
    const item = index && holdsItems(field) && valueAt(root, place.slice(0, step.index) + text);
    names.push(item ? titleOf(field, { start: Number(index), items: [item] }) : field.label);
    fields = fieldsOfItem(field);
  }
  return names.join(" › ");
}
