// The fields for what a round is worth, and for how ties are broken.

import { fill, h } from "../../core/dom.js";
import { button, checkbox, field, iconButton } from "../../ui/controls.js";
import { numberInput } from "../inputs.js";
import { t as setup } from "../setup-words.js";
import { TIE_BREAKS } from "../standings.js";
import { t as common } from "../words.js";
import { t } from "./words.js";

/** @import { Grade, Scoring } from "../messages.js" */

const AWARDS = ["win", "draw", "loss", "bye"];

/** @type {Scoring} */
const USUAL = {
  points: { win: 3, draw: 1, loss: 0, bye: 3 },
  tieBreaks: ["TIE_BREAK_STRENGTH_OF_SCHEDULE", "TIE_BREAK_SCORE_DIFFERENCE", "TIE_BREAK_SCORE"],
};

/** @type {(name: string | undefined, props: object) => HTMLInputElement} */
const amount = (name, props) =>
  /** @type {HTMLInputElement} */ (numberInput(name, { min: 0, ...props }));

/**
 * Its `terms()` are the fields of SetScoring.
 * @param {Scoring} [present]
 */
export function scoringFields({
  points = {},
  scale = [],
  unplayedScores = [],
  tieBreaks = [],
} = USUAL) {
  const awards = AWARDS.map((name) => amount(name, { value: points[name] ?? 0 }));
  const awardFields = awards.map((input) => field(setup(`points.${input.name}`), input));
  const grades = scaleEditor(scale);
  const unplayed = unplayedFields(unplayedScores);
  const order = tieBreakPicker(tieBreaks);

  let graded = false;
  const scaleBox = h("div");
  const grade = (/** @type {boolean} */ wanted) => {
    graded = wanted;
    fill(scaleBox, graded && grades.element);
    scaleBox.hidden = !graded;
    for (const [place, input] of awards.entries()) {
      input.disabled = awardFields[place].hidden = graded && input.name !== "bye";
    }
  };
  grade(scale.length > 0);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    grade(target.checked);
  return {
    element: h(
      "div.stack",
      checkbox(t("graded"), { checked: graded, onchange }),
      scaleBox,
      h("div.fields", awardFields),
      unplayed.element,
      order.element,
    ),
    terms: () => ({
      points: Object.fromEntries(awards.map((input) => [input.name, Number(input.value)])),
      scale: graded ? grades.rows() : [],
      unplayedScores: unplayed.scores(),
      tieBreaks: order.chosen(),
    }),
  };
}

/** @param {Grade[]} scale */
function scaleEditor(scale) {
  const columns = ["margin", "winnerGets", "loserGets"];
  const body = h("div.stack.tight");
  /** @type {HTMLInputElement[][]} */
  const rows = [];
  const draw = () => fill(body, rows.map(line));
  /** @type {(inputs: HTMLInputElement[], place: number) => HTMLElement} */
  const line = (inputs, place) => {
    const row = place + 1;
    for (const [column, input] of inputs.entries()) {
      input.setAttribute("aria-label", t("inRow", { row, column: t(columns[column]) }));
    }
    const remove = () => {
      rows.splice(place, 1);
      draw();
    };
    const remover =
      rows.length > 1 && iconButton("close", t("removeRow", { row }), remove, { kind: "quiet" });
    return h("div.fields.grade", { "data-field": place }, inputs, remover);
  };
  const add = (/** @type {(number | undefined)[]} */ ...values) => {
    rows.push(columns.map((_, column) => amount(undefined, { value: values[column] })));
    draw();
  };
  for (const { margin = 0, points } of scale) add(margin, ...points);
  if (scale.length === 0) add(0);
  const addEmpty = () => {
    add();
    rows.at(-1)?.[0].focus();
  };
  return {
    element: h(
      "div.stack.tight",
      { "data-field": "scale" },
      h("small.muted", t("gradedHint")),
      h(
        "div.fields.grade",
        { "aria-hidden": true },
        columns.map((name) => h("span.label", t(name))),
      ),
      body,
      h("div.row", button(t("addRow"), addEmpty, { icon: "plus", class: "small" })),
    ),
    rows: () =>
      rows.map((inputs) => {
        const [margin, ...points] = inputs.map((input) => Number(input.value));
        return { margin, points };
      }),
  };
}

/** @param {(string | number)[]} scores */
function unplayedFields(scores) {
  const input = (/** @type {number} */ place) =>
    amount(undefined, { value: scores[place], required: false, placeholder: 0, min: undefined });
  const inputs = [input(0), input(1)];
  return {
    element: h(
      "fieldset.field",
      { "data-field": "unplayed_scores" },
      h("legend.label", t("unplayed")),
      h("div.fields", field(t("scoreFor"), inputs[0]), field(t("scoreAgainst"), inputs[1])),
    ),
    scores: () =>
      inputs.some(({ value }) => value) ? inputs.map(({ value }) => Number(value)) : [],
  };
}

/** @param {string[]} present */
function tieBreakPicker(present) {
  const order = [...new Set([...present, ...Object.keys(TIE_BREAKS)])];
  const used = new Set(present);
  const list = h("ol.plain.tie-breaks");
  /** @type {(kind: string, place: number) => HTMLElement} */
  const item = (kind, place) => {
    const toggle = () => {
      if (!used.delete(kind)) used.add(kind);
      draw();
    };
    const raise = () => {
      order.splice(place - 1, 2, kind, order[place - 1]);
      draw();
    };
    // The API reads an empty list as the usual three.
    const disabled = used.size === 1 && used.has(kind);
    const box = { checked: used.has(kind), disabled, onchange: toggle, "data-key": kind };
    const label = setup("raise", { name: common(kind) });
    return h(
      "li.row.spread.nowrap",
      checkbox(common(kind), box),
      place > 0 && iconButton("back", label, raise, { kind: "quiet", "data-key": `up:${kind}` }),
    );
  };
  const draw = () => fill(list, order.map(item));
  draw();
  return {
    element: h("fieldset.field", h("legend.label", setup("tieBreaks")), list),
    chosen: () => order.filter((kind) => used.has(kind)),
  };
}
