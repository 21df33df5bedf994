// What the next pairing waits for, each with the way to mend it.

import { h } from "../../core/dom.js";
import { linkButton } from "../../ui/controls.js";
import { notice } from "../../ui/notices.js";
import { t as forces } from "../forces/words.js";
import { t } from "../words.js";

/** @import { Obstacle, Tournament } from "../messages.js" */

const MOST_LINKED = 4;

/** @param {Tournament} event */
export function obstacleNotices(event) {
  const isLast = event.round >= event.info.plannedRounds;
  const small = { class: "small" };
  const tab = (/** @type {string} */ name) => linkButton(t(`tab.${name}`), event.href(name), small);
  const force = (/** @type {string} */ id) =>
    linkButton(forces("forceOf", { name: event.nameOf(id) }), event.href("force", id), small);
  const toForces = (/** @type {string[]} */ players) =>
    players.length > MOST_LINKED ? tab("players") : players.map(force);
  const line = (/** @type {Obstacle} */ { id, text, players = [] }) => {
    const blamesScenario = id === "tournament.no_units" || players.length === 0;
    const links = h("div.row", toForces(players), blamesScenario && tab("settings"));
    return notice("warn", h("span.grow", text), event.manages && links);
  };
  return (isLast ? forcelessLatecomers(event) : event.obstacles).map(line);
}

/**
 * The last round has no pairing after it, but a latecomer's table still waits for a force.
 * @type {(event: Tournament) => Obstacle[]}
 */
function forcelessLatecomers(event) {
  const late = event.active.filter((player) => player.waiting && !player.lists);
  if (!event.template || !event.forces.taken || late.length === 0) return [];
  const text = forces("neededFirst", { names: late.map(({ name }) => name).join(", ") });
  return [{ id: "latecomers", text, players: late.map(({ id }) => id) }];
}
