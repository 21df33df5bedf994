// The forces kept in this browser. Each has an id of its own, so none can replace another.

import { randomId } from "../core/bytes.js";
import { kept } from "../core/storage.js";
import { freeName } from "./items.js";
import { oldForces } from "./old-forces.js";
import { t } from "./words.js";

/** @import { Force, Problem } from "./messages.js" */

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {Force} force
 * @property {Problem[]} [notes] What was understood of the file that it came from.
 * @property {boolean} [removed]
 */

const KEY = "collection";
const MOST_REMOVED = 20;

/** @returns {Saved[]} The latest changed first. */
function everything() {
  if (!kept.get(KEY)) {
    kept.set(KEY, []);
    for (const force of oldForces().reverse()) addForce(force);
  }
  return kept.get(KEY);
}

/** @param {string} [ruleset] */
export const myForces = (ruleset) =>
  everything().filter(({ force, removed }) => !removed && (!ruleset || force.ruleset === ruleset));

export const removedForces = () => everything().filter(({ removed }) => removed);

/** Whether the browser's storage is blocked or full, so that changes will go with the page. */
export const areUnsaved = () => kept.isUnsaved(KEY);

/** @param {string} id */
export const findForce = (id) => myForces().find((saved) => saved.id === id);

/** @param {Force} force */
export const nameOf = ({ name }) => name?.trim() || t("unnamed");

/** @param {Saved} saved */
export function saveForce(saved) {
  const all = [saved, ...everything().filter(({ id }) => id !== saved.id)];
  const forgotten = all.filter(({ removed }) => removed).slice(MOST_REMOVED);
  kept.set(
    KEY,
    all.filter((each) => !forgotten.includes(each)),
  );
  return saved;
}

/**
 * Keeps a copy, under a name that no other force has.
 * @param {Force} force
 * @param {Problem[]} [notes]
 */
export const addForce = (force, notes) => saveForce({ id: randomId(), force: apart(force), notes });

/** @param {Saved} saved */
export const removeForce = (saved) => saveForce({ ...saved, removed: true });

/** @param {Saved} saved */
export const restoreForce = (saved) =>
  saveForce({ ...saved, force: apart(saved.force), removed: false });

/** @param {Force} force */
function apart(force) {
  const names = new Set(myForces().map((saved) => nameOf(saved.force)));
  return { ...force, name: freeName(nameOf(force), names) };
}
