// Choosing what every table plays: a sample, a file, or nothing but results.

import { clockControl } from "../clock/control.js";
import { fill, h } from "../core/dom.js";
import { listRuleSets } from "../forces/calls.js";
import { readText } from "../setup/text.js";
import { chips, field, fileButton, select } from "../ui/controls.js";
import { forcesChooser } from "./forces/chooser.js";
import { t } from "./setup-words.js";

const FROM_FILE = ":file";
const NONE = ":none";
const PRESENT = ":present";

/**
 * The picker's `terms()` are the `template`, `dice` and `undo` of CreateTournament. A sample's
 * template holds its own policy. A file's is overruled only with `overrulesFiles`.
 * @param {AbortSignal} signal
 * @param {object} [how]
 * @param {boolean} [how.overrulesFiles]
 * @param {?string} [how.present] The template to start from, or null to start from none.
 * @param {string} [how.usual] The tournament's template, if this one is for a single round.
 * @param {boolean} [how.ownForces] Whether players bring forces now.
 */
export async function templatePicker(signal, { overrulesFiles, present, usual, ownForces = false } = {}) {
  const rulesets = await listRuleSets(signal);
  const fits = ({ name }) => !usual || name === JSON.parse(usual).ruleset;
  const playable = rulesets.filter((ruleset) => ruleset.samples && fits(ruleset));
  const details = h("div.stack");
  const forces = await forcesChooser(playable, signal, ownForces);
  const settled = (present ?? usual) && JSON.parse(present ?? usual);
  const policyOf = ({ dice = "server", undo = "consent", clock }) => ({ dice, undo, clock });
  const clockOf = (chosen) => clockControl(chosen.clock, (value) => (chosen.clock = value ?? undefined));
  let mayTakeForces;
  let terms;

  const policy = (chosen, asWritten) => {
    const choice = (name, values) => {
      const options = [...values, ...asWritten].map((value) => [value, t(`${name}.${value}`)]);
      const onchange = (value) => (chosen[name] = value);
      return chips(t(name), options, { value: chosen[name], onchange });
    };
    return [choice("dice", ["server", "table"]), choice("undo", ["consent", "judge"])];
  };

  const showSample = (samples, name) => {
    const shown = samples.find((sample) => sample.name === name);
    const scenario = { ...JSON.parse(shown.scenario), title: shown.label };
    const chosen = policyOf(settled || scenario);
    mayTakeForces = () => forces.takesForces(name);
    terms = () => ({ template: JSON.stringify({ ...forces.templateOf(name, scenario), ...chosen }) });
    const list = select(
      samples.map((sample) => [sample.name, sample.label]),
      { value: name, "data-key": "sample", onchange: () => showSample(samples, list.value) },
    );
    fill(details, field(t("scenario"), list), forces.controlsFor(name), policy(chosen, []), clockOf(chosen));
  };

  const showPresent = () => {
    const chosen = policyOf(settled);
    terms = () => ({ template: JSON.stringify({ ...settled, ...chosen }) });
    fill(details, settled.title && h("p", h("b", settled.title)), policy(chosen, []), clockOf(chosen));
  };

  const showFile = () => {
    const chosen = { dice: "file", undo: "file" };
    const text = scenarioText(t("template"), { required: true });
    const given = (prefix, value) => (value === "file" ? undefined : prefix + value.toUpperCase());
    terms = () => ({
      template: text.value(),
      dice: given("DICE_MODE_", chosen.dice),
      undo: given("UNDO_POLICY_", chosen.undo),
    });
    const hint = h("small.muted", t("templateHint"));
    fill(details, text.element, hint, overrulesFiles && policy(chosen, ["file"]));
  };

  const choose = (source) => {
    const { samples } = playable.find((ruleset) => ruleset.name === source) ?? {};
    if (samples) return showSample(samples, samples[0].name);
    mayTakeForces = () => source === FROM_FILE;
    if (source === FROM_FILE) return showFile();
    if (source === PRESENT) return showPresent();
    terms = () => ({});
    fill(details, !usual && h("p.muted", t("resultsOnlyHint")));
  };

  const sources = [
    ...(present ? [[PRESENT, t("asItIs")]] : []),
    ...playable.map((ruleset) => [ruleset.name, ruleset.title]),
    [FROM_FILE, t("fromFile")],
    [NONE, t(usual ? "asTournament" : "resultsOnly")],
  ];
  const first = present === null ? NONE : sources[0][0];
  choose(first);
  const source = chips(t(usual ? "games" : "ruleset"), sources, { value: first, onchange: choose });
  return {
    element: h("div.stack", source, details),
    terms: () => terms(),
    mayTakeForces: () => mayTakeForces(),
  };
}

/** A template's or a force's text, which can be loaded from a file and then corrected. */
export function scenarioText(label, props) {
  const area = h("textarea.source", { rows: 8, "data-field": "force template", spellcheck: "false", ...props });
  const load = async (file) => (area.value = await readText(file));
  const opener = fileButton(t("chooseFile"), load, { accept: ".toml,.json,.txt" });
  return {
    element: h("div.stack.tight", field(label, area), h("div.row", opener)),
    value: () => area.value.trim() || undefined,
  };
}
