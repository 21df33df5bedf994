// The forces that release 0.1.0 kept for a real table, in today's form.

import { kept } from "../core/storage.js";
import { t } from "./words.js";

/** @import { Force } from "./messages.js" */

/**
 * @typedef {object} OldSquadron
 * @property {string} name
 * @property {number} models
 * @property {number} points Of each model.
 * @property {number} escorts
 * @property {number} escortPoints
 * @property {boolean} commodore Whether he is aboard its first model.
 */
/** @typedef {{ name: string, squadrons: OldSquadron[] }} OldForce */

// The form refused more, but kept whatever was typed.
const MOST_MODELS = 99;

/** @returns {Force[]} Those that had played, and those that were left in the form. */
export function oldForces() {
  /** @type {OldForce[]} */
  const all = [...(kept.get("forces") ?? []), ...(kept.get("table")?.forces ?? [])];
  return [...new Map(all.map((old) => [JSON.stringify(old), old])).values()].map(converted);
}

/** @param {OldForce} old */
function converted({ name, squadrons: listed }) {
  const squadrons = listed.map(({ name, models, points, escorts, escortPoints }) => {
    const id = name.trim();
    const escort = { points: escortPoints, attached: true };
    return {
      id,
      models: [
        ...numbered(id, models, { points }),
        ...numbered(`${id} ${t("escort")}`, escorts, escort),
      ],
    };
  });
  const flagship = squadrons[listed.findIndex(({ commodore }) => commodore)]?.models[0];
  return { ruleset: "squadrons", name, commodore: flagship?.id, squadrons };
}

/** @type {(name: string, count: number, profile: object) => { id: string }[]} */
function numbered(name, count, profile) {
  const length = Math.min(count, MOST_MODELS);
  return Array.from({ length }, (_, place) => ({ id: `${name} ${place + 1}`, ...profile }));
}
