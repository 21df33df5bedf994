// What the board shows of the player's options, and what a tap on it means.

import { hexOf, isPlace, optionsOf } from "./orders.js";

const AIMED = ["target", "carrier", "model"];

/** @typedef {(order: import("./orders.js").Order, values: object) => void} Choose */

/**
 * The places and targets of these orders.
 * @param {Choose} choose
 * @returns {import("../boards/index.js").Marks}
 */
export function optionMarks(orders, choose) {
  const open = choicesOf(orders);
  const place = open.find(([, choice]) => isPlace(choice));
  const point = open.find(([, choice]) => choice.within);
  return {
    targets: [...aimsOf(orders).keys()],
    spots: place && spotsOf(...place, choose),
    reach: point && reachOf(...point, choose),
  };
}

/** For each piece that these orders can be aimed at, the first such order and its values. */
export function aimsOf(orders) {
  const aims = choicesOf(orders)
    .filter(([, { field }]) => AIMED.includes(field))
    .flatMap(([order, choice]) =>
      optionsOf(choice).map(({ value }) => [value, [order, { [choice.field]: value }]]),
    );
  const rams = choicesOf(orders).flatMap(([order, choice]) =>
    optionsOf(choice)
      .filter(({ about }) => about?.rams)
      .map(({ value, about }) => [about.rams, [order, { [choice.field]: value }]]),
  );
  return new Map([...aims, ...rams].reverse());
}

/** Where a draft would put its piece, and whom it would hit. */
export function draftMarks(draft) {
  const { piece, choices } = draft.order;
  const marks = {};
  for (const choice of choices) {
    const [value, option] = [draft.valueOf(choice), draft.optionOf(choice)];
    const at = choice.within ? value : option && hexOf(choice, option);
    if (at) marks.ghost = { id: piece, at, facing: option?.about?.facing };
    if (!AIMED.includes(choice.field)) continue;
    if (piece) marks.aim = { from: piece, to: value };
    else marks.highlight = [...(marks.highlight ?? []), value];
  }
  return marks;
}

/** A choice's options by the hex that they lead to. The shortest way to each comes first. */
export function byHex(choice) {
  const groups = new Map();
  for (const option of optionsOf(choice)) {
    const key = String(hexOf(choice, option));
    groups.set(key, [...(groups.get(key) ?? []), option]);
  }
  return groups;
}

const choicesOf = (orders) => orders.flatMap((order) => order.choices.map((each) => [order, each]));

function spotsOf(order, choice, choose) {
  return [...byHex(choice).values()].map(([option]) => ({
    at: hexOf(choice, option),
    hostile: Boolean(option.about?.rams),
    pick: () => choose(order, { [choice.field]: option.value }),
  }));
}

function reachOf(order, { field, within }, choose) {
  const { centre, radius = 0 } = within;
  return {
    centre,
    radius,
    pick: (point) => choose(order, { [field]: nearestWithin(within, point) }),
  };
}

/** Rounds towards the centre, so that two decimals never carry a point past the edge. */
function nearestWithin({ centre, radius = 0, low, high }, point) {
  const offsets = point.map((value, axis) => value - centre[axis]);
  const share = Math.min(1, radius / Math.hypot(...offsets)) || 0;
  return offsets.map((offset, axis) => {
    const hundredths = Math.round(centre[axis] * 100) + Math.trunc(offset * share * 100);
    return Math.min(Math.max(hundredths / 100, low[axis]), high[axis]);
  });
}
