// The dice that were really thrown, each picked from its faces.

import { fill, h } from "../core/dom.js";
import { t } from "./words.js";

/** @import { Roll } from "./types.js" */
/** @typedef {{ sides: number, face?: number }} Die */

/** @param {Roll[]} typed The rolls as they were entered. */
export function facesEditor(typed) {
  const row = h("div.row");
  /** @type {Die[]} */
  let dice = [];

  /**
   * Other faces may call for more dice, or fewer.
   * @param {Roll[]} rolls
   * @param {{ count: number, sides: number }} [missing]
   */
  function show(rolls, { count, sides } = { count: 0, sides: 0 }) {
    const thrown = rolls.flatMap((roll) => (roll.faces ?? []).map((face) => ({ sides: roll.sides, face })));
    /** @type {Die[]} */
    const wanted = [...thrown, ...Array.from({ length: count }, () => ({ sides }))];
    element.hidden = wanted.length === 0;
    if (wanted.map((die) => die.sides).join() === dice.map((die) => die.sides).join()) return;
    dice = wanted;
    fill(row, dice.map(dieList));
  }

  /** The faces up to the first that is not yet chosen. */
  function read() {
    const faces = dice.map(({ face }) => face);
    return faces.includes(undefined) ? faces.slice(0, faces.indexOf(undefined)) : faces;
  }

  const element = h("fieldset.field.thrown", h("legend.label", t("thrown")), row);
  show(typed);
  return { element, show, read };
}

/** @type {(die: Die, place: number) => HTMLElement} */
function dieList(die, place) {
  const oninput = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    (die.face = Number(target.value) || undefined);
  const faces = Array.from({ length: die.sides }, (_, index) => h("option", index + 1));
  const label = t("die", { number: place + 1 });
  return h(
    "select",
    { required: true, value: die.face ?? "", oninput, "aria-label": label, "data-key": label },
    !die.face && h("option", { value: "" }, "?"),
    faces,
  );
}
