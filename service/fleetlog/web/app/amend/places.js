// A form whose positions are picked by a tap on the board.

import { createBoard, drawable } from "../boards/board.js";
import { fill, h } from "../core/dom.js";
import { fieldsEditor } from "../forms/editor.js";
import { valueLabel } from "../forms/fields.js";
import { t } from "./words.js";

/** @import { Picture, Situation } from "../boards/messages.js" */
/** @import { Alike } from "../forms/editor.js" */
/** @import { Field, Values } from "../forms/fields.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{ x1?: number, y1?: number, x2?: number, y2?: number }} Axes */
/** @typedef {{ game: Game, situation: Situation, alike?: Alike, open?: boolean }} Setting */

const NUMBERS = ["KIND_WHOLE_NUMBER", "KIND_MEASURE"];

/**
 * As `fieldsEditor`. With `open`, each board is shown from the start.
 * @param {Field[]} fields
 * @param {Values} values
 * @param {Setting} setting
 */
export function editorWithPlaces(fields, values, setting) {
  const picture = /** @type {(Picture & { axes?: Axes }) | undefined} */ (drawable(setting.situation));
  const isPlace = (/** @type {Field} */ { name, kind, parts = [] }) =>
    Boolean(picture?.axes && values[name]) &&
    kind === "KIND_TUPLE" &&
    parts.length === 2 &&
    parts.every((part) => NUMBERS.includes(part.kind));
  const others = fieldsEditor(fields.filter((field) => !isPlace(field)), values, setting.alike);
  const places = picture
    ? fields.filter(isPlace).map((field) => placeEditor(field, values, picture, setting))
    : [];
  const changed = () => Object.assign(others.changed(), ...places.map((place) => place.changed()));
  return {
    element: h("div.stack.tight", others.element, places.map(({ element }) => element)),
    read: () => ({ ...others.read(), ...changed() }),
    changed,
  };
}

/**
 * @param {Field} field
 * @param {Values} values
 * @param {Picture & { axes?: Axes }} picture
 * @param {Setting} setting
 */
function placeEditor(field, values, { box, axes = {} }, { game, situation, open }) {
  const board = createBoard(game.info.seats, game.description);
  const { x = 0, y = 0, width, height } = box;
  const summary = h("summary");
  const numbers = h("div", { oninput: draw });
  let typed = fieldsEditor([field], values);
  const read = () => /** @type {[number, number]} */ (typed.read()[field.name]);

  /** @param {DOMPoint} point */
  function pick(point) {
    const step = field.parts?.[0].kind === "KIND_MEASURE" ? 0.1 : 1;
    typed = fieldsEditor([field], { [field.name]: placeAt(point, axes, step) });
    fill(numbers, typed.element).dispatchEvent(new Event("input", { bubbles: true }));
  }

  function draw() {
    fill(summary, `${field.label}: ${valueLabel(field, read())}`);
    if (!element.hasAttribute("open") || !element.isConnected) return;
    const centre = { x: x + width / 2, y: y + height / 2 };
    const reach = { centre, radius: Math.hypot(width, height) / 2, box, pick };
    board.show(situation, { reach, chosen: pointOf(read(), axes) });
  }

  const exact = h("details", h("summary", t("typePlace")), fill(numbers, typed.element));
  const element = h(
    "details.place",
    { open, ontoggle: draw, "data-field": field.name },
    summary,
    h("div.stack.tight", h("small.muted", t("tapPlace")), board.element, exact),
  );
  draw();
  const isChanged = () => JSON.stringify(read()) !== JSON.stringify(values[field.name]);
  return { element, changed: () => (isChanged() ? { [field.name]: read() } : {}) };
}

/** @type {(place: number[], axes: Axes) => { x: number, y: number }} */
const pointOf = ([a, b], { x1 = 0, y1 = 0, x2 = 0, y2 = 0 }) => ({
  x: a * x1 + b * x2,
  y: a * y1 + b * y2,
});

/**
 * The nearest place whose coordinates are multiples of `step`. The axes of a hex map are not
 * square, so rounding each coordinate alone could pick the next hex.
 * @type {(point: DOMPoint, axes: Axes, step: number) => number[]}
 */
function placeAt({ x, y }, axes, step) {
  const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = axes;
  const area = x1 * y2 - x2 * y1;
  const [firsts, seconds] = [x * y2 - y * x2, y * x1 - x * y1].map((part) =>
    [Math.floor, Math.ceil].map((round) => Number((step * round(part / area / step)).toFixed(2))),
  );
  const gap = (/** @type {number[]} */ place) => {
    const there = pointOf(place, axes);
    return Math.hypot(there.x - x, there.y - y);
  };
  return firsts.flatMap((a) => seconds.map((b) => [a, b])).sort((p, q) => gap(p) - gap(q))[0];
}
