// Setting up a game of any rule set: a sample or its defaults to start from, and its options.

import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { DESCRIBE } from "../forms/description.js";
import { fieldsEditor } from "../forms/editor.js";
import { field, form, linkButton, select, submitButton } from "../ui/controls.js";
import { emblem } from "../ui/emblem.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { t } from "./words.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Field, Values } from "../forms/fields.js" */
/** @typedef {{ label: string, about?: string, scenario: string }} Sample */
/** @typedef {{ name: string, title: string, playable?: boolean, samples?: Sample[] }} RuleSet */
/** @typedef {{ label: string, about?: string, scenario: Values, fields: Field[] }} Start */

/**
 * A link to each rule set's form.
 * @param {RuleSet[]} rulesets As ListRuleSets gives them.
 */
export function ruleSetTiles(rulesets) {
  const tile = (/** @type {RuleSet} */ { name, title }) =>
    h(
      "a.card.tile.sample",
      { href: href(["new", "rules", name]) },
      emblem(name),
      h("strong.grow", title),
      icon("next"),
    );
  const playable = rulesets.filter((ruleset) => ruleset.playable);
  return h("ul.grid.plain", playable.map((ruleset) => h("li", tile(ruleset))));
}

/**
 * @param {string} name
 * @param {object} context
 * @param {RuleSet[]} context.rulesets
 * @param {AbortSignal} context.signal
 * @param {Child} context.terms The controls for who plays, and with which dice.
 * @param {(scenario: Values) => Promise<void>} context.start
 * @returns {Promise<{ title: string, content: Child }>}
 */
export async function ruleSetPage(name, { rulesets, signal, terms, start }) {
  const described = await call(DESCRIBE, { name }, { signal });
  const { title } = described;
  const starts = startsOf(described, rulesets.find((ruleset) => ruleset.name === name)?.samples);
  if (starts.length === 0) {
    const back = linkButton(t("fromFile"), href(["new"]), { icon: "file" });
    return { title, content: [notice("info", t("needsFile")), h("div.row", back)] };
  }

  const [about, slot] = [h("small.muted"), h("section.card.rule-options")];
  /** @type {ReturnType<typeof fieldsEditor>} */
  let editor;
  const show = (/** @type {Start} */ chosen) => {
    editor = fieldsEditor(chosen.fields, chosen.scenario);
    fill(about, chosen.about);
    fill(slot, editor.element).hidden = chosen.fields.length === 0;
  };
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    show(starts[target.selectedIndex]);
  const chooser = select(starts.map(({ label }) => [label, label]), { onchange });
  show(starts[0]);
  const content = form(
    () => start(editor.read()),
    h("section.card.stack.tight", field(t("startFrom"), chooser), about),
    slot,
    terms,
    h("div.launch", submitButton(t("start"), { icon: "play" })),
  );
  return { title, content };
}

/**
 * @param {object} described The reply to DescribeRuleSet.
 * @param {string} described.title
 * @param {Field[]} [described.options]
 * @param {string} [described.defaultScenario]
 * @param {number} [described.leastSeats]
 * @param {number} [described.mostSeats]
 * @param {Sample[]} [samples]
 * @returns {Start[]}
 */
function startsOf({ title, options = [], defaultScenario, leastSeats, mostSeats }, samples = []) {
  const starts = samples
    .map(({ label, about, scenario }) => {
      return { label, about, scenario: { ...JSON.parse(scenario), title: label }, fields: options };
    })
    .filter(({ scenario }) => scenario.seats?.length);
  if (!defaultScenario) return starts;
  // A sample's forces name their seats, so only here can the seats be changed.
  const seat = { kind: "KIND_ID", name: "", label: "", least: 1 };
  const bounds = { least: leastSeats, most: mostSeats };
  const seats = { kind: "KIND_LIST", name: "seats", label: t("seat"), ...bounds, parts: [seat] };
  const scenario = { ...JSON.parse(defaultScenario), title };
  return [...starts, { label: t("defaults"), scenario, fields: [...options, seats] }];
}
