// Choosing what every table plays: a sample, a file, or nothing but results.

import { clockControl } from "../clock/control.js";
import { fill, h } from "../core/dom.js";
import { listRuleSets } from "../forces/calls.js";
import { readText } from "../setup/text.js";
import { chips, field, fileButton, select } from "../ui/controls.js";
import { forcesChooser } from "./own-forces.js";
import { t } from "./setup-words.js";

const FROM_FILE = ":file";
const RESULTS_ONLY = ":none";

/**
 * The picker's `terms()` are the `template`, `dice` and `undo` of CreateTournament. A sample's
 * template holds its own policy. A file's is overruled only with `overrulesFiles`.
 */
export async function templatePicker(signal, { overrulesFiles = false } = {}) {
  const rulesets = await listRuleSets(signal);
  const playable = rulesets.filter((ruleset) => ruleset.samples);
  const details = h("div.stack");
  const forces = await forcesChooser(playable, signal);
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
    const chosen = { dice: scenario.dice ?? "server", undo: scenario.undo ?? "consent" };
    terms = () => ({ template: JSON.stringify({ ...forces.templateOf(name, scenario), ...chosen }) });
    const list = select(
      samples.map((sample) => [sample.name, sample.label]),
      { value: name, "data-key": "sample", onchange: () => showSample(samples, list.value) },
    );
    const clock = clockControl(scenario.clock, (value) => (chosen.clock = value ?? undefined));
    fill(details, field(t("scenario"), list), forces.controlsFor(name), policy(chosen, []), clock);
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
    if (source === FROM_FILE) return showFile();
    terms = () => ({});
    fill(details, h("p.muted", t("resultsOnlyHint")));
  };

  const sources = [
    ...playable.map((ruleset) => [ruleset.name, ruleset.title]),
    [FROM_FILE, t("fromFile")],
    [RESULTS_ONLY, t("resultsOnly")],
  ];
  choose(sources[0][0]);
  const source = chips(t("ruleset"), sources, { value: sources[0][0], onchange: choose });
  return { element: h("div.stack", source, details), terms: () => terms() };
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
