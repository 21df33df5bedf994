// The tournament's terms as Settings shows them, and the dialogs that change them.

import { clockInWords } from "../../clock/control.js";
import { h } from "../../core/dom.js";
import { button, field } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { textInput } from "../inputs.js";
import { reopenButton } from "../repairs/round.js";
import { sendWarned } from "../repairs/warnings.js";
import { askForRounds, askToEnd } from "../rounds.js";
import { t as setup } from "../setup-words.js";
import { templatePicker } from "../template.js";
import { t as common } from "../words.js";
import { forceTermsFields } from "./force-terms.js";
import { scoringFields } from "./scoring.js";
import { t } from "./words.js";

/** @import { Guard, Info, Scenario, Scoring, Tournament } from "../messages.js" */

/** @type {(info: Scoring) => Scoring} */
const scoringOf = ({ points, scale, unplayedScores, tieBreaks }) => ({
  points,
  scale,
  unplayedScores,
  tieBreaks,
});

/**
 * Everything that the terms and the scenarios are drawn from.
 * @param {Tournament} event
 */
export function termsShown({ info, round, template, forces, scenarios }) {
  return [info.plannedRounds, info.ended, scoringOf(info), round, template, forces, scenarios];
}

/** @param {Tournament} event */
export function termsCard(event) {
  const { info, forces, round } = event;
  const template = event.template && JSON.parse(event.template);
  /** @type {(name: string, value: any) => any} */
  const fact = (name, value) => value && [h("dt.muted", name), h("dd", value)];
  const changes = () => [
    button(common("changeRounds"), () => askForRounds(event)),
    button(t("changeScoring"), () => askForScoring(event)),
    !round && button(setup("changeGames"), () => askForTemplate(event)),
    !round && forces.taken && button(t("changeForces"), () => askForForceTerms(event)),
    round > 0 && button(common("endEvent"), () => askToEnd(event), { kind: "danger" }),
  ];
  return [
    h(
      "dl.facts",
      fact(setup("system"), common(info.system)),
      fact(setup("rounds"), info.plannedRounds),
      fact(setup("games"), template ? template.title || setup("fromFile") : setup("resultsOnly")),
      fact(setup("dice"), template?.dice && setup(`dice.${template.dice}`)),
      fact(setup("undo"), template?.undo && setup(`undo.${template.undo}`)),
      forces.taken && [
        fact(t("pointsLimit"), forces.pointsLimit ?? t("noLimit")),
        fact(t("lists"), forces.lists),
        fact(t("sealing"), forces.sealed && t(forces.sealedNow ? "sealedNow" : "unsealed")),
      ],
      fact(common("points"), awardsOf(info)),
      fact(t("unplayed"), info.unplayedScores?.join(":")),
      fact(setup("tieBreaks"), info.tieBreaks?.map((kind) => common(kind)).join(" → ")),
    ),
    template?.clock && h("p", clockInWords(template.clock)),
    h("div.row", info.ended ? reopenButton(event) : changes()),
  ];
}

/** @param {Info} info */
function awardsOf({ points = {}, scale = [] }) {
  const award = (/** @type {string} */ name) => `${setup(`points.${name}`)}: ${points[name] ?? 0}`;
  if (scale.length === 0) return ["win", "draw", "loss", "bye"].map(award).join(" · ");
  const grades = scale.map(({ margin = 0, points }) =>
    t("grade", { margin, points: points.join(":") }),
  );
  return [...grades, award("bye")].map((line) => h("div", line));
}

/** @param {Tournament} event */
export function scenariosCard(event) {
  const line = (/** @type {number} */ round) => {
    const own = event.scenarios.find((each) => each.round === round);
    const name =
      own?.name || (own?.template && (JSON.parse(own.template).title || setup("fromFile")));
    const look = {
      class: "small",
      "aria-label": t("scenarioOf", { round }),
      "data-key": `scenario:${round}`,
    };
    const mayChange = round > event.round && !event.info.ended;
    return h(
      "li.row.nowrap",
      h(
        "span.grow",
        h("b", common("round", { round }), ": "),
        name || h("span.muted", t("usualScenario")),
      ),
      mayChange && button(t("change"), () => askForScenario(event, own ?? { round }), look),
    );
  };
  const rounds = Array.from({ length: event.info.plannedRounds }, (_, index) => index + 1);
  return [h("p.muted", t("scenariosHint")), h("ul.plain.stack.tight", rounds.map(line))];
}

/**
 * A form that starts from the present terms. Saved unchanged, it sends nothing.
 * @param {Tournament} event
 * @param {{ title: string, command: () => object, basis: Guard }} how
 * @param {...any} fields
 */
function termsDialog(event, { title, command, basis }, ...fields) {
  const unchanged = JSON.stringify(command());
  const submit = () =>
    JSON.stringify(command()) !== unchanged && sendWarned(event, command(), { basis });
  formDialog({ title, confirm: common("save"), submit }, ...fields);
}

/** @param {Tournament} event */
function askForScoring(event) {
  const { element, terms } = scoringFields(event.info);
  const command = () => ({ setScoring: terms() });
  const hint = event.round > 0 && h("p.muted", t("rescoreHint"));
  termsDialog(
    event,
    { title: t("changeScoring"), command, basis: event.basisIn(scoringOf) },
    hint,
    element,
  );
}

/** @param {Tournament} event */
function askForForceTerms(event) {
  const { element, terms } = forceTermsFields(event.forces);
  const basis = event.basis(event.forces, ({ forces }) => forces);
  termsDialog(
    event,
    { title: t("changeForces"), command: () => ({ setForceTerms: terms() }), basis },
    element,
  );
}

/** @param {Tournament} event */
async function askForTemplate(event) {
  const start = { present: event.template ?? null, ownForces: event.forces.taken };
  const picker = await templatePicker(event.page.signal, start);
  const basis = event.basis(event.template, ({ template }) => template);
  const command = () => ({ setTemplate: { template: picker.terms().template } });
  termsDialog(event, { title: setup("changeGames"), command, basis }, picker.element);
}

/** @type {(event: Tournament, scenario: Scenario) => Promise<void>} */
async function askForScenario(event, { round, name, template }) {
  const start = { present: template ?? null, usual: event.template, ownForces: event.forces.taken };
  const picker = event.template ? await templatePicker(event.page.signal, start) : undefined;
  const input = /** @type {HTMLInputElement} */ (textInput("name", { value: name }));
  const command = () => ({
    setScenario: {
      round,
      name: input.value.trim() || undefined,
      template: picker?.terms().template,
    },
  });
  const read = (/** @type {{ scenarios?: Scenario[] }} */ { scenarios }) =>
    scenarios?.find((each) => each.round === round);
  const how = { title: t("scenarioOf", { round }), command, basis: event.basis(read(event), read) };
  termsDialog(event, how, field(t("scenarioName"), input, t("scenarioNameHint")), picker?.element);
}
