// What has just happened, for a screen reader and for a phone, where the feed is out of sight.

import { seatClass } from "../boards/seats.js";
import { fill, h } from "../core/dom.js";
import { movesTheGame } from "../game/log.js";
import { t } from "./words.js";

/** @import { FollowedGame } from "../game/index.js" */
/** @import { Told } from "../game/log.js" */
/** @typedef {{ actor: { seat?: string }, events?: Told[] }} Entry */

const LAST_LETTERS = 180;
const MOST_HARM = 3;
const SHOWN_BY_THE_CLOCK = ["time_started", "time_stopped"];

/**
 * How the latest entry came out, after every loss and the latest harm since the visitor last acted.
 * @param {FollowedGame} game
 */
export function latest(game) {
  const line = h("p", { "aria-live": "polite" });
  const draw = () => {
    const entries = sinceOwnMove(game);
    const events = entries.flatMap((entry) => entry.events ?? []);
    const having = (/** @type {string} */ tone) =>
      events.filter(({ name }) => game.description.emphasis(name) === tone);
    const [losses, harm] = [having("TONE_BAD"), having("TONE_WARN")];
    const shown = new Set([...losses, ...harm.slice(-MOST_HARM), ...ending(entries.at(-1))]);
    const count = harm.filter((event) => !shown.has(event)).length;
    const words = h(
      "span",
      count > 0 && [t("moreHarm", { count }), " "],
      events
        .filter((event) => shown.has(event))
        .map((event) => [h(losses.includes(event) ? "b" : "span", event.sentence), " "]),
    );
    line.className = `latest ${seatClass(entries.at(-1)?.actor.seat, game.info.seats)}`;
    if (line.textContent !== words.textContent) fill(line, words);
  };
  game.subscribe(draw, ["log"]);
  return line;
}

/**
 * The visitor's latest entry and all after it. For one who watches, the last seat's run of entries.
 * @param {FollowedGame} game
 * @returns {Entry[]}
 */
function sinceOwnMove({ log, seat }) {
  const entries = log
    .filter(({ entry, undone }) => entry.seq && !undone && movesTheGame(entry))
    .map(({ entry }) => entry);
  const lastSeat = entries.at(-1)?.actor.seat;
  const start = seat
    ? entries.findLastIndex(({ actor }) => actor.seat === seat)
    : entries.findLastIndex(({ actor }) => actor.seat !== lastSeat) + 1;
  return entries.slice(Math.max(start, 0));
}

/**
 * As many of the last events as make a few lines, since the outcome comes last.
 * @param {Entry} [entry]
 */
function ending({ events: all = [] } = { actor: {} }) {
  const events = all.filter(({ name }) => !SHOWN_BY_THE_CLOCK.includes(name));
  const tails = events.map((_, start) => events.slice(start));
  const fits = (/** @type {Told[]} */ tail) =>
    tail.map(({ sentence }) => sentence).join(" ").length <= LAST_LETTERS;
  return tails.find(fits) ?? events.slice(-1);
}
