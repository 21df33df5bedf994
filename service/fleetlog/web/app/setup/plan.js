// What the host has chosen for a new game. It holds their changes apart from the sample that they
// start from, so another sample, another language or a reload loses none of them.

import { kept } from "../core/storage.js";

/** @import { Side } from "../forces/calls.js" */
/** @import { Table } from "../forces/messages.js" */
/** @import { Choice } from "./side.js" */

// A table's other keys are its terrain, with the seats and the troops that the terrain names.
const TERMS = ["ruleset", "title", "dice", "undo", "clock", "options", "points_limit"];

export class Plan {
  /** @type {string | undefined} A sample's name, or a file's. */
  start;
  /** @type {{ name: string, table: Table, sides: Side[] } | undefined} */
  file;
  /** @type {Table} Only the values that were changed. */
  edits = {};
  /** @type {Table | undefined} Once it has been changed, in place of the sample's. */
  terrain;
  /** @type {Choice[]} For each seat in turn. */
  sides = [];
  /** Whether the models stand on a real table, when the server last could say. */
  isReal = false;
  #key;

  /**
   * @param {string} name Each has a plan of its own.
   * @param {boolean} [isReal] Until the server has said.
   */
  constructor(name, isReal = false) {
    this.#key = `plan.${name}`;
    Object.assign(this, { isReal }, kept.get(this.#key));
  }

  get isEdited() {
    return Boolean(this.terrain) || Object.keys(this.edits).length > 0;
  }

  /** @param {Partial<Plan>} values */
  update(values) {
    kept.set(this.#key, Object.assign(this, values));
  }

  /**
   * @param {Table} base
   * @returns {Table}
   */
  appliedTo(base) {
    const terms = Object.entries(base).filter(([key]) => !this.terrain || TERMS.includes(key));
    const table = merged({ ...Object.fromEntries(terms), ...this.terrain }, this.edits);
    return Object.fromEntries(Object.entries(table).filter(([, value]) => value !== null));
  }

  /**
   * Notes a change to one of the table's keys.
   * @param {string} key
   * @param {unknown} value
   * @param {unknown} [before]
   */
  note(key, value, before) {
    this.update({ edits: merged(this.edits, { [key]: difference(value, before) }) });
  }

  /** @param {Table} table */
  noteTerrain(table) {
    const terrain = Object.entries(table).filter(([key]) => !TERMS.includes(key));
    this.update({ terrain: Object.fromEntries(terrain) });
  }
}

/** @type {(value: any) => boolean} */
const isRecord = (value) => value?.constructor === Object;

/** @type {(base: any, edits: any) => any} */
function merged(base, edits) {
  if (!isRecord(base) || !isRecord(edits)) return edits;
  const changed = Object.entries(edits).map(([key, edit]) => [key, merged(base[key], edit)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** @type {(value: any, before: any) => any} */
function difference(value, before) {
  if (!isRecord(value) || !isRecord(before)) return value;
  const changed = Object.keys(value)
    .filter((key) => JSON.stringify(value[key]) !== JSON.stringify(before[key]))
    .map((key) => [key, difference(value[key], before[key])]);
  return Object.fromEntries(changed);
}
