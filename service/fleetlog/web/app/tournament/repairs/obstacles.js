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
  return event.obstacles.map(line);
}
