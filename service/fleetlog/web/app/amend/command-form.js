// A logged command, as a form in which to change it. Ids are chosen, and never typed.

import { fill, h } from "../core/dom.js";
import { editorWithPlaces } from "./places.js";

/** @import { Situation } from "../boards/messages.js" */
/** @import { Values } from "../forms/fields.js" */
/** @import { Game } from "./types.js" */

/**
 * @param {Game} game
 * @param {string} json The command, as JSON text.
 * @param {Situation} situation The one before it, with its picture and its state as JSON text.
 */
export function commandEditor(game, json, situation) {
  const [[command, given]] = Object.entries(/** @type {Record<string, Values>} */ (JSON.parse(json)));
  const fields = Object.keys(given)
    .filter((name) => given[name] !== null)
    .map((name) => ({ ...game.description.field(command, name), nullable: false }));
  const tables = Object.values(JSON.parse(situation.state?.json ?? "{}")).filter(isTable);
  const parts = partsNamedIn(given, tables);

  /** @param {Values} values */
  function editorOf(values) {
    const alike = (/** @type {string} */ id) => {
      const part = parts.find(({ name }) => values[name] === id);
      if (part) return idsIn(rowOf(values[part.owner], tables)?.[part.list]);
      return [...new Set(tables.filter((it) => Object.hasOwn(it, id)).flatMap(Object.keys))];
    };
    return editorWithPlaces(fields, values, { game, situation, alike, open: true });
  }

  /** Another ship has other weapons, so they are offered afresh. */
  function followOwners() {
    const now = editor.read();
    const moved = parts.filter(({ owner }) => now[owner] !== shown[owner]);
    if (moved.length === 0) return;
    for (const { name, owner, list } of moved) {
      const ids = idsIn(rowOf(now[owner], tables)?.[list]);
      if (ids.length > 0 && !ids.includes(String(now[name]))) now[name] = ids[0];
    }
    editor = editorOf((shown = now));
    fill(element, editor.element).querySelector(`[data-field="${moved[0].owner}"] select`)?.focus();
  }

  let shown = given;
  let editor = editorOf(given);
  // Adding a step to a list, or removing one, changes the command as much as typing does.
  const onclick = (/** @type {{ target: Element }} */ { target }) =>
    target.closest("button") && !target.closest(".board") && element.dispatchEvent(new Event("input", { bubbles: true }));
  /** @type {HTMLElement} */
  const element = h("div", { oninput: followOwners, onclick }, editor.element);
  const differs = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) !== JSON.stringify(given[name]);
  return { element, changed: () => Object.fromEntries(Object.entries(editor.read()).filter(differs)) };
}

/**
 * The fields that name a part of what another field names, such as a weapon of a ship.
 * @type {(given: Values, tables: Values[]) => { name: string, owner: string, list: string }[]}
 */
function partsNamedIn(given, tables) {
  const lists = Object.keys(given).flatMap((owner) =>
    Object.entries(rowOf(given[owner], tables) ?? {}).map(([list, rows]) => ({ owner, list, rows })),
  );
  return Object.entries(given).flatMap(([name, id]) => {
    const found = lists.find(({ owner, rows }) => owner !== name && idsIn(rows).includes(String(id)));
    return found ? { name, owner: found.owner, list: found.list } : [];
  });
}

/** @type {(part: any) => boolean} */
const isTable = (part) => part?.constructor === Object;

/** @type {(id: unknown, tables: Values[]) => Values | undefined} */
const rowOf = (id, tables) =>
  /** @type {Values[]} */ (tables.map((table) => typeof id === "string" && table[id])).find(isTable);

/** @type {(rows: unknown) => string[]} */
const idsIn = (rows) => (Array.isArray(rows) ? rows.flatMap((row) => row?.id ?? []) : []);
