// A force while it is being built. Every change is saved at once.

import { thisTab } from "../core/storage.js";
import { saveForce } from "./collection.js";
import {
  fieldsOfItem,
  freeName,
  holdsItems,
  isWithin,
  itemsIn,
  listNameOf,
  valueAt,
} from "./items.js";

/** @import { Field } from "../forms/fields.js" */
/** @import { Saved } from "./collection.js" */
/** @import { Check, ForceForm, Item } from "./messages.js" */

/** @typedef {{ field: Field, place: string }} List One list of items, as at "units[0].hangars". */

/**
 * @typedef {object} Removal
 * @property {string} place Its list's.
 * @property {number} start
 * @property {Item[]} items
 * @property {Item} references Those that named one of the items.
 */

/**
 * What the page that shows a draft lends to its parts.
 * @typedef {object} Builder
 * @property {Draft} draft
 * @property {AbortSignal} signal
 * @property {(update: (check: Check) => void) => void} follow Calls it now and after each change.
 * @property {(place: string) => void} reveal Unfolds a place, and scrolls to it.
 */

const MOST_REMOVALS = 10;

/** @param {Item[]} items */
const idsOf = (items) => new Set(items.map(({ id }) => id));

/** Fires "edit" when a value changes, and "reshape" when a list does. */
export class Draft extends EventTarget {
  /** @type {Removal[]} */
  removals;
  /** @type {Set<string>} The places of the items that are unfolded. */
  unfolded;

  /**
   * @param {Saved} saved
   * @param {ForceForm} form
   */
  constructor(saved, form) {
    super();
    this.saved = saved;
    this.force = saved.force;
    this.form = form;
    const { removals = [], unfolded = [] } = thisTab.get(`draft.${saved.id}`) ?? {};
    this.removals = removals;
    this.unfolded = new Set(unfolded);
  }

  /**
   * @param {List} list
   * @returns {Item[]}
   */
  itemsOf({ place }) {
    return valueAt(this.force, place) ?? [];
  }

  /**
   * Gives every one of `items` these values. An empty value is left out, and so has its default.
   * @param {Item[]} items
   * @param {Item} values
   */
  set(items, values) {
    this.#change("edit", () => {
      for (const item of items) {
        for (const [key, value] of Object.entries(values)) {
          if (value === null) delete item[key];
          else item[key] = structuredClone(value);
        }
      }
    });
  }

  /**
   * Names a run of items, with a number for each if there are several.
   * @param {Item[]} items
   * @param {string} name
   */
  rename(items, name) {
    this.#change("edit", () => {
      for (const item of items) item.id = name;
      if (items.length === 1) return;
      const taken = this.#sharedIds();
      for (const item of items) taken.add((item.id = freeName(`${name} 1`, taken)));
    });
  }

  /**
   * Adds a copy of `item`.
   * @param {List} list
   * @param {Item} item
   * @param {number} [start]
   * @returns {string} Its place.
   */
  add(list, item, start = this.itemsOf(list).length) {
    this.#change("reshape", () => this.#insert(list, start, [structuredClone(item)]));
    return `${list.place}[${start}]`;
  }

  /**
   * @param {List} list
   * @param {number} start
   * @param {number} count
   * @param {{ forGood?: boolean }} [how] Otherwise it can be taken back.
   */
  remove(list, start, count, { forGood } = {}) {
    const keys = Object.keys(this.form.references ?? {});
    const before = keys.map((key) => [key, this.force[key]]);
    const items = this.itemsOf(list).slice(start, start + count);
    this.#change(null, () => this.#splice(list, start, count, []));
    const references = Object.fromEntries(before.filter(([key, id]) => id !== this.force[key]));
    const removal = { place: list.place, start, items, references };
    this.#change("reshape", () => {
      if (!forGood) this.removals = [...this.removals, removal].slice(-MOST_REMOVALS);
    });
  }

  /**
   * @param {List} list
   * @param {Removal} removal
   */
  takeBack(list, removal) {
    const { start, items, references } = removal;
    this.#change("reshape", () => {
      this.removals = this.removals.filter((other) => other !== removal);
      const named = Object.entries(references).map(([key, id]) => {
        const inner = (this.form.references?.[key] ?? "").slice(listNameOf(list.place).length);
        return { key, item: itemsIn({ items }, `items${inner}`).find((each) => each.id === id) };
      });
      this.#insert(list, Math.min(start, this.itemsOf(list).length), items);
      for (const { key, item } of named) this.force[key] ??= item?.id;
    });
  }

  /**
   * @param {string} place
   * @param {boolean} isUnfolded
   */
  fold(place, isUnfolded) {
    if (isUnfolded) this.unfolded.add(place);
    else this.unfolded.delete(place);
    this.#keepView();
  }

  /**
   * Saves what `work` does. A reference, such as the Commodore's, follows its item's new name.
   * @param {?string} event
   * @param {() => void} work
   */
  #change(event, work) {
    const named = Object.entries(this.form.references ?? {}).map(([key, listName]) => {
      const id = this.force[key];
      return { key, listName, id, item: itemsIn(this.force, listName).find((it) => it.id === id) };
    });
    work();
    for (const { key, listName, id, item } of named) {
      if (!item || this.force[key] !== id) continue;
      if (itemsIn(this.force, listName).includes(item)) this.force[key] = item.id;
      else delete this.force[key];
    }
    saveForce(this.saved);
    this.#keepView();
    if (event) this.dispatchEvent(new Event(event));
  }

  #keepView() {
    const view = { removals: this.removals, unfolded: [...this.unfolded] };
    thisTab.set(`draft.${this.saved.id}`, view);
  }

  /** @type {(list: List, start: number, items: Item[]) => void} */
  #insert(list, start, items) {
    const shared = this.#sharedIds();
    /** @type {(field: Field, listName: string, added: Item[], beside: Item[]) => void} */
    const number = (field, listName, added, beside) => {
      const isShared = this.form.idLists?.includes(listName);
      const taken = isShared ? shared : idsOf(beside);
      for (const item of added) {
        if (item.id) taken.add((item.id = freeName(item.id, taken)));
        for (const inner of fieldsOfItem(field).filter(holdsItems)) {
          number(inner, `${listName}.${inner.name}`, item[inner.name] ?? [], []);
        }
      }
    };
    number(list.field, listNameOf(list.place), items, this.itemsOf(list));
    this.#splice(list, start, 0, items);
  }

  /** The ids that must differ across the whole force. Other ids need only differ within a list. */
  #sharedIds() {
    return idsOf((this.form.idLists ?? []).flatMap((name) => itemsIn(this.force, name)));
  }

  /** @type {(list: List, start: number, count: number, items: Item[]) => void} */
  #splice({ field, place }, start, count, items) {
    const owner = valueAt(this.force, place.slice(0, -field.name.length));
    (owner[field.name] ??= []).splice(start, count, ...items);
    /** @type {(inner: string) => string[]} Where a place now is. None if its item has gone. */
    const moved = (inner) => {
      if (inner === place || !isWithin(inner, place)) return [inner];
      const [, digits, rest] = inner.slice(place.length).match(/^\[(\d+)\](.*)$/) ?? [];
      const index = Number(digits);
      if (index < start) return [inner];
      return index < start + count ? [] : [`${place}[${index + items.length - count}]${rest}`];
    };
    this.unfolded = new Set([...this.unfolded].flatMap(moved));
    this.removals = this.removals.flatMap((removal) =>
      moved(removal.place).map((now) => Object.assign(removal, { place: now })),
    );
  }
}
