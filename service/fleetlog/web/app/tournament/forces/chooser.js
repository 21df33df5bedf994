// The organiser's choice: every table plays a sample's two sides, or each player brings a force.

import { fill, h } from "../../core/dom.js";
import { describeForces, splitSample } from "../../forces/calls.js";
import { chips } from "../../ui/controls.js";
import { t } from "./words.js";

/** @import { RuleSet, Table } from "../../forces/messages.js" */

/**
 * @param {RuleSet[]} rulesets
 * @param {AbortSignal} signal
 * @param {boolean} own Whether it starts with each player's own.
 */
export async function forcesChooser(rulesets, signal, own) {
  /** @type {Map<string, Table>} Each sample's table, where its rules take forces. */
  const tables = new Map();
  const split = async (/** @type {RuleSet} */ { name, samples = [] }) => {
    if (!(await describeForces(name, signal))) return;
    for (const sample of samples)
      tables.set(sample.name, (await splitSample(sample, signal)).table);
  };
  await Promise.all(rulesets.map(split));

  let whose = own ? "own" : "sample";
  const details = h("div.stack.tight");
  const onchange = (/** @type {string} */ chosen) => {
    whose = chosen;
    fill(details, h("small.muted", t(`hint.${whose}`)));
  };
  onchange(whose);
  /** @type {[string, string][]} */
  const options = ["sample", "own"].map((value) => [value, t(`forces.${value}`)]);
  const controls = h(
    "div.stack.tight",
    chips(t("forces"), options, { value: whose, onchange }),
    details,
  );
  return {
    controlsFor: (/** @type {string} */ sample) => tables.has(sample) && controls,
    /** @type {(sample: string, scenario: Table) => Table} */
    templateOf: (sample, scenario) => (whose === "own" && tables.get(sample)) || scenario,
    takesForces: (/** @type {string} */ sample) => whose === "own" && tables.has(sample),
  };
}
