// All that follows from an undo, a redo or an amendment, for whoever must confirm it or agree.

import { fill, h } from "../core/dom.js";
import { actorName, changesTable, diceFaces } from "../entries/index.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

/** @import { Entry, Game, GameEvent } from "./types.js" */
/**
 * A `fleetlog.v1.ListConsequencesResponse`.
 * @typedef {object} Consequences
 * @property {number} [seq]
 * @property {Entry[]} [removed]
 * @property {Entry[]} [restored]
 * @property {number} [more]
 * @property {GameEvent[]} [events]
 * @property {{ changes?: object[] }} [changes]
 */

const JUDGES_EVENTS = ["ruled", "corrected", "finish_ruled"];

/** @type {WeakMap<Game, { seq?: number, element: HTMLElement }>} */
const ofProposal = new WeakMap();

/**
 * @param {Game} game
 * @param {object} [command] An undo, a redo or an amend. The default is the open proposal.
 * @returns {Promise<Consequences>}
 */
export const listConsequences = (game, command) =>
  game.ask("JudgeService/ListConsequences", { command: command && { json: JSON.stringify(command) } });

/**
 * An element that fills itself. A proposal keeps the same one, however often its banner is drawn.
 * @param {Game} game
 * @param {object} [command] As for `listConsequences`.
 */
export function consequences(game, command) {
  const seq = game.situation.proposal?.seq;
  const kept = ofProposal.get(game);
  if (!command && kept && kept.seq === seq) return kept.element;
  const element = h("div", { "aria-busy": true }, h("p.muted", t("workingOut")));
  listConsequences(game, command)
    .then((found) => consequencesOf(found, game.info.seats), (error) => h("p", error.message))
    .then((told) => fill(element, told).removeAttribute("aria-busy"));
  if (!command) ofProposal.set(game, { seq, element });
  return element;
}

/**
 * @param {Consequences} found
 * @param {string[]} seats
 */
export function consequencesOf({ removed = [], restored = [], more = 0, events = [], changes }, seats) {
  const count = removed.length + restored.length + more;
  const rows = [...removed, ...restored].map((entry) => entryRow(entry, seats));
  return h(
    "div.consequences.stack.tight",
    count > 0 && h("b", t(removed.length > 0 ? "removes" : "restores", { count })),
    count > 0 && h("ol.plain", { tabindex: 0, "aria-label": t("entries") }, rows),
    more > 0 && h("p.muted", t("unlisted", { count: more })),
    events.map(({ sentence }) => h("p.follows", sentence)),
    changes?.changes && h("details", h("summary", t("allChanges")), changesTable(changes)),
  );
}

/** @type {(entry: Entry, seats: string[]) => HTMLElement} */
function entryRow({ seq, actor, rolls = [], events = [] }, seats) {
  const byJudge = events.some(({ name }) => JUDGES_EVENTS.includes(name));
  return h(
    "li",
    h(
      "div.row",
      h("span.muted", t("number", { seq })),
      actorName(actor, seats),
      byJudge && badge(t("judgesDecision"), "warn"),
      rolls.map(diceFaces),
    ),
    events.map(({ sentence }) => h("p", sentence)),
  );
}
