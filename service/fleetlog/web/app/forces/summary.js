// An item of a force, in a few words.

import { valueLabel } from "../forms/fields.js";
import { fieldsOfItem, holdsItems, runsOf, stemOf } from "./items.js";

/** @import { Field } from "../forms/fields.js" */
/** @import { Item } from "./messages.js" */

/**
 * What one item of this list is called, as in "Hangar".
 * @param {Field} list
 */
export const nounOf = (list) => list.parts?.[0].label ?? list.label;

/**
 * As in "Frigate ×3", or "Hangar 2" for an item that has no name.
 * @param {Field} list
 * @param {import("./items.js").Run} run
 */
export function titleOf(list, { start, items }) {
  const [{ id }] = items;
  if (items.length > 1) return `${stemOf(id) || nounOf(list)} ×${items.length}`;
  return id || `${nounOf(list)} ${start + 1}`;
}

/**
 * Its values that are not the defaults, and what it carries. Its points are shown beside this.
 * @param {Field} list
 * @param {Item} item
 * @returns {string}
 */
export function summaryOf(list, item) {
  const told = fieldsOfItem(list).filter(({ name }) => name !== "id" && name !== "points");
  const words = told.flatMap((field) => wordsFor(field, item[field.name]));
  // A frigate that is called "Frigate" need not say so twice.
  const name = stemOf(item.id).toLowerCase();
  return words.filter((word) => word.toLowerCase() !== name).join("\u00a0· ");
}

/** @type {(field: Field, value: any) => string[]} */
function wordsFor(field, value) {
  if (!value || value === field.default || value.length === 0) return [];
  if (holdsItems(field)) {
    if (!value[0].id) return [`${field.label}: ${value.length}`];
    return [
      runsOf(value)
        .map((run) => titleOf(field, run))
        .join(", "),
    ];
  }
  if (value === true) return [field.label];
  return [
    field.values ? valueLabel(field, value) : `${field.label}\u00a0${valueLabel(field, value)}`,
  ];
}
