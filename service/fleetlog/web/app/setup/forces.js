// The forces of a real table: what the form remembers, and the scenario that they make.

import { kept } from "../core/storage.js";
import { t } from "./words.js";

const MOST_SAVED = 20;

/**
 * @typedef {object} Squadron
 * @property {string} name
 * @property {number} models
 * @property {number} points Of each model.
 * @property {number} escorts Attached models.
 * @property {number} escortPoints
 * @property {boolean} commodore Whether he is aboard its first model.
 *
 * @typedef {{ name: string, squadrons: Squadron[] }} Force
 *
 * @typedef {object} Table
 * @property {Force[]} forces The visitor's own first.
 * @property {"table" | "server"} dice
 * @property {"friend" | "here"} opponent
 * @property {boolean} exploding
 */

/** @returns {Squadron} */
export function newSquadron(given) {
  return { name: "", models: 3, points: 0, escorts: 0, escortPoints: 0, commodore: false, ...given };
}

/** @returns {Table} As it was last left, or else an example to type over. */
export function lastTable() {
  const example = (name) => ({
    name,
    squadrons: [
      newSquadron({ name: t("flagship"), models: 1, points: 180, commodore: true }),
      newSquadron({ name: t("cruisers"), points: 60 }),
    ],
  });
  const forces = [example(t("red")), example(t("blue"))];
  return kept.get("table", { forces, dice: "table", opponent: "friend", exploding: false });
}

export const rememberTable = (table) => kept.set("table", table);

/** @returns {Force[]} Those that have played, the latest first. */
export const savedForces = () => kept.get("forces", []);

export function saveForces(forces) {
  const older = savedForces().filter(({ name }) => forces.every((force) => force.name !== name));
  kept.set("forces", [...forces, ...older].slice(0, MOST_SAVED));
}

/** @param {Table} table */
export function scenarioOf({ forces, dice, exploding }) {
  const nameOf = ({ name }) => name.trim();
  const listed = forces.flatMap((force) => force.squadrons.map((each) => [force, each]));
  const commodores = [];
  const squadrons = listed.map(([force, squadron]) => {
    const [seat, name] = [force, squadron].map(nameOf);
    // Ids are unique across the table, and both sides may well bring "Cruisers".
    const shared = listed.some(([owner, other]) => owner !== force && nameOf(other) === name);
    const id = shared ? `${name} (${seat})` : name;
    const models = [
      ...numbered(id, squadron.models, { points: squadron.points }),
      ...numbered(`${id} ${t("escort")}`, squadron.escorts, {
        points: squadron.escortPoints,
        attached: true,
      }),
    ];
    if (squadron.commodore) commodores.push([seat, models[0].id]);
    return { id, seat, models };
  });
  return {
    ruleset: "squadrons",
    seats: forces.map(nameOf),
    dice,
    options: { mode: "referee", break_dice: exploding ? "exploding" : "plain" },
    commodores: Object.fromEntries(commodores),
    squadrons,
  };
}

function numbered(name, length, profile) {
  return Array.from({ length }, (_, place) => ({ id: `${name} ${place + 1}`, ...profile }));
}
