// What the board shows of the player's options, and what a tap on it means.

import { hasSpots } from "./orders.js";

/** @import { Marks } from "../boards/highlights.js" */
/** @import { Draft, Order } from "./orders.js" */

/** @typedef {{ value?: any, hint?: string, piece?: string, spot?: import("../boards/messages.js").Spot }} Option */
/** @typedef {{ centre: number[], radius?: number, low: number[], high: number[], unit?: string }} Within */
/** @typedef {{ field: string, oneOf?: { options?: Option[] }, within?: Within }} Choice */
/** @typedef {(order: Order, values: object) => void} Choose */

/** A point that is chosen is written with two decimals, and the picture counts in hundredths. */
const HUNDREDTHS = 100;

/**
 * The places and targets of these orders. Of a draft's places, those still to be chosen come first.
 * @param {Order[]} orders
 * @param {Draft | null | undefined} draft
 * @param {Choose} choose
 * @returns {Marks}
 */
export function optionMarks(orders, draft, choose) {
  const all = choicesOf(orders);
  const spotted = all.filter(({ choice }) => hasSpots(choice));
  const place =
    spotted.find(({ choice }) => draft?.valueOf(choice) === undefined) ?? spotted.at(-1);
  const point = all.find(({ order, choice }) => order.piece && choice.within);
  return {
    targets: [...aimsOf(orders).keys()],
    places: place && placesOf(place.choice, (values) => choose(place.order, values)),
    reach: point && reachOf(point.choice, (values) => choose(point.order, values)),
  };
}

/**
 * For each piece that these orders can be aimed at, the first such order and its values. An option
 * that only ends on a piece, as a ram does, yields to one that names it.
 * @param {Order[]} orders
 */
export function aimsOf(orders) {
  const aims = choicesOf(orders).flatMap(({ order, choice }) =>
    optionsOf(choice)
      .filter(({ piece }) => piece)
      .map((option) => ({ ...option, order, values: { [choice.field]: option.value } })),
  );
  const ranked = [...aims.filter(({ spot }) => !spot), ...aims.filter(({ spot }) => spot)];
  return new Map(
    ranked.reverse().map(({ piece = "", order, values }) => [piece, { order, values }]),
  );
}

/**
 * Where a draft would put its piece, and whom it would hit.
 * @param {Draft} draft
 */
export function draftMarks(draft) {
  const { order } = draft;
  /** @type {Marks} */
  const marks = {};
  for (const { choice } of choicesOf([order])) {
    /** @type {Option} */
    const { spot, piece: target } = draft.optionOf(choice) ?? {};
    const point = choice.within && draft.valueOf(choice);
    const end = point ? pointOf(point) : spot?.facing !== undefined && spot;
    if (end && order.piece) marks.ghost = { ...end, id: order.piece };
    if (spot) marks.chosen = spot;
    else if (target && order.piece) marks.aim = { from: order.piece, to: target };
    else if (target) marks.highlight = [...(marks.highlight ?? []), target];
  }
  return marks;
}

/**
 * A choice's options, by the place that they lead to, each in the server's order.
 * @param {Choice} choice
 */
export function byPlace(choice) {
  /** @type {Map<string, Option[]>} */
  const groups = new Map();
  for (const option of optionsOf(choice)) {
    const { spot, value } = option;
    const key = JSON.stringify(spot ? [spot.x, spot.y] : { value });
    groups.set(key, [...(groups.get(key) ?? []), option]);
  }
  return [...groups.values()];
}

/** @param {Choice} choice */
const optionsOf = ({ oneOf }) => oneOf?.options ?? [];

/** @param {Order[]} orders */
const choicesOf = (orders) =>
  orders.flatMap((order) =>
    order.choices.map((choice) => ({ order, choice: /** @type {Choice} */ (choice) })),
  );

/** @param {number[]} point */
const pointOf = ([x, y]) => ({ x: x * HUNDREDTHS, y: y * HUNDREDTHS });

/**
 * @param {Choice} choice
 * @param {(values: object) => void} choose
 */
function placesOf(choice, choose) {
  return byPlace(choice).flatMap(([{ spot, piece, value }]) =>
    spot ? { spot, hostile: Boolean(piece), pick: () => choose({ [choice.field]: value }) } : [],
  );
}

/**
 * @param {Choice} choice
 * @param {(values: object) => void} choose
 * @returns {Marks["reach"]}
 */
function reachOf({ field, within }, choose) {
  if (!within) return undefined;
  const [low, high] = [within.low, within.high].map(pointOf);
  return {
    centre: pointOf(within.centre),
    radius: (within.radius ?? 0) * HUNDREDTHS,
    box: { ...low, width: high.x - low.x, height: high.y - low.y },
    pick: ({ x, y }) => choose({ [field]: nearestWithin(within, [x, y]) }),
  };
}

/**
 * Rounds towards the centre, so that two decimals never carry a point past the edge.
 * @param {Within} within
 * @param {number[]} tapped In hundredths.
 */
function nearestWithin({ centre, radius = 0, low, high }, tapped) {
  const start = centre.map((value) => Math.round(value * HUNDREDTHS));
  const offsets = tapped.map((value, axis) => value - start[axis]);
  const share = Math.min(1, (radius * HUNDREDTHS) / Math.hypot(...offsets)) || 0;
  return offsets.map((offset, axis) => {
    const value = (start[axis] + Math.trunc(offset * share)) / HUNDREDTHS;
    return Math.min(Math.max(value, low[axis]), high[axis]);
  });
}
