// The organiser's choice: every table plays a sample's two sides, or each player brings a force.

import { fill, h } from "../core/dom.js";
import { describeForces, splitSample } from "../forces/calls.js";
import { chips, field } from "../ui/controls.js";
import { t } from "./force-words.js";

/** @import { RuleSet, Table } from "../forces/messages.js" */

/**
 * @param {RuleSet[]} rulesets
 * @param {AbortSignal} signal
 */
export async function forcesChooser(rulesets, signal) {
  /** @type {Map<string, Table>} Each sample's table, where its rules take forces. */
  const tables = new Map();
  const split = async (/** @type {RuleSet} */ { name, samples = [] }) => {
    if (!(await describeForces(name, signal))) return;
    for (const sample of samples)
      tables.set(sample.name, (await splitSample(sample, signal)).table);
  };
  await Promise.all(rulesets.map(split));

  let whose = "sample";
  const look = { type: "number", inputmode: "numeric", min: 1, placeholder: t("noLimit") };
  const limit = /** @type {HTMLInputElement} */ (h("input", look));
  const details = h("div.stack.tight");
  const onchange = (/** @type {string} */ chosen) => {
    whose = chosen;
    fill(
      details,
      h("small.muted", t(`hint.${whose}`)),
      whose === "own" && field(t("pointsLimit"), limit),
    );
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
    templateOf(sample, scenario) {
      const table = whose === "own" && tables.get(sample);
      return table ? { ...table, points_limit: limit.valueAsNumber || undefined } : scenario;
    },
  };
}
