// Setting up a game to which players bring no forces: a sample or the defaults, and the options.

import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { fieldsEditor } from "../forms/editor.js";
import { field, form, linkButton, select, submitButton } from "../ui/controls.js";
import { emblem } from "../ui/emblem.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { Plan } from "./plan.js";
import { t } from "./words.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Field, Values } from "../forms/fields.js" */
/** @import { RuleSet, Sample } from "../forces/messages.js" */
/** @import { Terms } from "./terms.js" */
/** @typedef {{ name: string, label: string, about?: string, scenario: Values, fields: Field[] }} Start */

/**
 * A link to each rule set's form.
 * @param {RuleSet[]} rulesets As ListRuleSets gives them.
 * @param {string[]} [route] What comes before a rule set's name in its form's address.
 */
export function ruleSetTiles(rulesets, route = ["new", "rules"]) {
  const tile = (/** @type {RuleSet} */ { name, title }) =>
    h(
      "a.card.tile.sample",
      { href: href([...route, name]) },
      emblem(name),
      h("strong.grow", title),
      icon("next"),
    );
  return h("ul.grid.plain", rulesets.map((ruleset) => h("li", tile(ruleset))));
}

/**
 * @param {any} described The reply to DescribeRuleSet.
 * @param {Sample[] | undefined} samples
 * @param {Terms} terms
 * @returns {Child}
 */
export function optionsForm(described, samples, terms) {
  const starts = startsOf(described, samples);
  if (starts.length === 0) {
    const back = linkButton(t("fromFile"), href(["new"]), { icon: "file" });
    return [notice("info", t("needsFile")), h("div.row", back)];
  }

  const plan = new Plan(described.name);
  const [about, slot] = [h("small.muted"), h("section.card.rule-options")];
  /** @type {ReturnType<typeof fieldsEditor>} */
  let editor;
  const show = (/** @type {Start} */ { fields, scenario, about: text }) => {
    const edited = plan.appliedTo(scenario);
    const asked = Object.entries(edited).filter(([key]) => fields.some(({ name }) => name === key));
    editor = fieldsEditor(fields, { ...scenario, ...Object.fromEntries(asked) });
    editor.follow((name, value, before) => plan.note(name, value, before));
    fill(about, text);
    fill(slot, editor.element).hidden = fields.length === 0;
  };
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    plan.update({ start: target.value });
    show(starts[target.selectedIndex]);
  };
  const first = starts.find(({ name }) => name === plan.start) ?? starts[0];
  const chooser = select(starts.map(({ name, label }) => [name, label]), { value: first.name, onchange });
  show(first);
  return form(
    () => terms.start(editor.read()),
    h("section.card.stack.tight", field(t("startFrom"), chooser), about),
    slot,
    h("section.card.terms", terms.seatingControls(), terms.diceControl(), terms.clockControl()),
    h("div.launch", submitButton(t("start"), { icon: "play" })),
  );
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
    .map(({ name, label, about, scenario: text }) => {
      return { name, label, about, scenario: { ...JSON.parse(text), title: label }, fields: options };
    })
    .filter(({ scenario }) => scenario.seats?.length);
  if (!defaultScenario) return starts;
  // A sample's forces name their seats, so only here can the seats be changed.
  const seat = { kind: "KIND_ID", name: "", label: "", least: 1 };
  const bounds = { least: leastSeats, most: mostSeats };
  const seats = { kind: "KIND_LIST", name: "seats", label: t("seat"), ...bounds, parts: [seat] };
  const scenario = { ...JSON.parse(defaultScenario), title };
  return [...starts, { name: "", label: t("defaults"), scenario, fields: [...options, seats] }];
}
