// What the two steps of setting up a game have in common.

import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { splitSample } from "../forces/calls.js";
import { t } from "./words.js";

/**
 * @typedef {object} SetUp
 * @property {string[]} route The first step's.
 * @property {any} described The reply to DescribeRuleSet.
 * @property {import("../forces/picker.js").Stock} stock
 * @property {import("../forces/messages.js").Sample[]} samples
 * @property {import("./plan.js").Plan} plan
 * @property {import("./terms.js").Terms} terms
 * @property {AbortSignal} signal
 */

/**
 * The sample or the file that the plan starts from.
 * @param {SetUp} setUp
 * @returns {Promise<{ name: string, about?: string, table: import("../forces/messages.js").Table }>}
 */
export async function startOf({ plan, samples, signal }) {
  if (plan.file && plan.file.name === plan.start) return plan.file;
  const sample = samples.find(({ name }) => name === plan.start) ?? samples[0];
  const split = await splitSample(sample, signal);
  // A sample's title tells of its own forces, and the players may bring any.
  return { ...sample, ...split, table: { ...split.table, title: "" } };
}

/**
 * @param {SetUp} setUp
 * @param {boolean} atForces
 */
export function stepsBar({ route }, atForces) {
  const here = { "aria-current": "step" };
  return h(
    "nav.tabs",
    { "aria-label": t("steps") },
    atForces ? h("a", { href: href(route) }, t("tableStep")) : h("span", here, t("tableStep")),
    h("span", atForces ? here : {}, t("forcesStep")),
  );
}
