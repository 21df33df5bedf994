// The items of a force, whatever its rule set.
//
// A place names one value, as in "units[0].hangars[1]". A list's name stands for every list of
// its kind, as in "units.hangars".

/** @import { Field } from "../forms/fields.js" */
/** @import { Item } from "./messages.js" */

/** @typedef {{ start: number, items: Item[] }} Run Neighbours in a list that are shown as one. */

const NUMBERED = /^(.*\S)([ -])(\d{1,4})$/;

/** @param {string} place */
export const listNameOf = (place) => place.replace(/\[\d+\]/g, "");

/** @type {(place: string, outer: string) => boolean} */
export const isWithin = (place, outer) =>
  place === outer || place.startsWith(`${outer}.`) || place.startsWith(`${outer}[`);

/** @type {(root: Item, place: string) => any} */
export const valueAt = (root, place) =>
  (place.match(/[^.[\]]+/g) ?? []).reduce((value, key) => value?.[key], root);

/**
 * @param {Item} root
 * @param {string} listName
 * @returns {Item[]}
 */
export const itemsIn = (root, listName) =>
  listName.split(".").reduce((owners, key) => owners.flatMap((owner) => owner[key] ?? []), [root]);

/** @param {Field} field */
export const holdsItems = ({ kind, parts }) =>
  kind === "KIND_LIST" && parts?.[0].kind === "KIND_RECORD";

/** @param {Field} list */
export const fieldsOfItem = (list) => list.parts?.[0].parts ?? [];

/** As in "Frigate" for "Frigate 3". */
export const stemOf = (id = "") => id.match(NUMBERED)?.[1] ?? id;

/**
 * `name` itself if it is free, and otherwise with the next free number.
 * @param {string} name
 * @param {Set<unknown>} taken
 */
export function freeName(name, taken) {
  const [, stem = name, gap = " ", last = "1"] = name.match(NUMBERED) ?? [];
  let free = name;
  for (let number = Number(last) + 1; taken.has(free); number++) free = `${stem}${gap}${number}`;
  return free;
}

/**
 * The same text for items that differ only in the numbers of their ids.
 * @param {Item} item
 */
export const likenessOf = (item) =>
  JSON.stringify(item, (key, value) => (key === "id" ? stemOf(String(value)) : value));

/**
 * @param {Item[]} items
 * @returns {Run[]} Six fighters that are alike make one run.
 */
export function runsOf(items) {
  /** @type {Run[]} */
  const runs = [];
  for (const [start, item] of items.entries()) {
    const last = runs.at(-1);
    if (last && likenessOf(last.items[0]) === likenessOf(item)) last.items.push(item);
    else runs.push({ start, items: [item] });
  }
  return runs;
}

/** @type {(list: string, run: Run) => string[]} */
export const placesOf = (list, { start, items }) =>
  items.map((_, offset) => `${list}[${start + offset}]`);

/**
 * An item with the least that its fields require.
 * @param {Field} list
 * @returns {Item}
 */
export function blankItem(list) {
  /** @type {(field: Field) => unknown} */
  const leastOf = (field) => {
    if (field.name === "id") return list.parts?.[0].label ?? list.label;
    if (field.kind !== "KIND_LIST") return field.values?.[0].value ?? field.least ?? 0;
    const [part] = field.parts ?? [];
    return [holdsItems(field) ? blankItem(field) : leastOf(part)];
  };
  const required = fieldsOfItem(list).filter((field) => field.required);
  return Object.fromEntries(required.map((field) => [field.name, leastOf(field)]));
}
