// One side of a game that is being set up: its force, and where that starts.

import { h } from "../core/dom.js";
import { forcePicker } from "../forces/picker.js";
import { report } from "../ui/notices.js";
import { deploymentEditor } from "./deployment.js";

/** @import { Offer, Stock } from "../forces/picker.js" */

/**
 * @typedef {object} Choice
 * @property {string} [force] An offer's id.
 * @property {string} [deployment] The player's own.
 * @property {Offer["force"]} [deployed] A sample as it was then. Its ids change with the language.
 */

/**
 * @param {object} options
 * @param {string} options.label
 * @param {import("../forces/messages.js").Table} options.table
 * @param {string} options.seat
 * @param {Stock} options.stock
 * @param {Offer[]} [options.others]
 * @param {any} options.described The reply to DescribeRuleSet.
 * @param {Choice} options.choice
 * @param {(choice: Choice) => void} options.onChange
 * @param {AbortSignal} options.signal
 */
export function sideEditor({ label, table, seat, stock, others, described, signal, ...options }) {
  let { choice } = options;
  const choose = (/** @type {Choice} */ next) => options.onChange((choice = next));
  const samples = stock.samples.map((sample) => {
    const deployed = sample.id === choice.force && choice.deployed;
    return deployed ? { ...sample, force: { ...deployed, name: sample.force.name } } : sample;
  });
  const onChange = (/** @type {string | undefined} */ deployment) => {
    const deployed = samples.find(({ id }) => id === choice.force)?.force;
    choose({ ...choice, deployment, deployed });
  };
  const deployment = deploymentEditor({ table, seat, described, onChange, signal });
  const picker = forcePicker({
    label,
    stock: { ...stock, samples },
    others,
    signal,
    venue: { table, seat },
    chosen: choice.force,
    onChoose: (force) => choose(force === choice.force ? choice : { force }),
    onVerdict: (offer) =>
      deployment.show(offer?.force, choice.deployment ?? offer?.deployment).catch(report),
  });
  return {
    element: h("div.stack", picker.element, deployment.element),
    /** @throws {import("../core/refusal.js").Refusal} If the side has no force that can play. */
    read: async () => ({ force: (await picker.read()).force, deployment: await deployment.read() }),
  };
}
