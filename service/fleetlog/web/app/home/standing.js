// How a game stands, in the words of its card.

import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

/** @import { Summary } from "../game/summaries.js" */

/**
 * Who plays, or whom the visitor plays, and the score.
 * @param {string[]} seats
 * @param {string[]} own The seats that this browser holds.
 * @param {(seat: string) => string} nameOf
 * @param {Summary} [summary]
 */
export function sides(seats, own, nameOf, summary) {
  const name = (/** @type {string} */ seat) =>
    summary?.bots?.includes(seat) ? t("bot", { seat }) : nameOf(seat);
  const others = seats.filter((seat) => !own.includes(seat));
  const scores = summary && (summary.result?.scores ?? summary.scores ?? {});
  const score = scores && [...own, ...others].map((seat) => scores[seat] ?? 0).join(" : ");
  const names =
    own.length === 1 && others.length > 0
      ? t("against", { seats: others.map(name).join(", ") })
      : [...own, ...others].map(name).join(" – ");
  return h("p.sides-line", names, score && [" · ", h("b", score)]);
}

/**
 * The result, or whose move it is.
 * @param {string[]} own
 * @param {(seat: string) => string} nameOf
 * @param {Summary} summary
 */
export function verdict(own, nameOf, { result, paused, botFailed, toAct = [], toAnswer = [] }) {
  const isOwn = (/** @type {string} */ seat) => own.includes(seat);
  if (toAnswer.some(isOwn)) return badge(t("yourAnswer"), "good");
  if (result) {
    const { winner } = result;
    if (!winner) return badge(t("draw"));
    if (own.length !== 1) return badge(t("won", { winner: nameOf(winner) }));
    return isOwn(winner) ? badge(t("youWon"), "good") : badge(t("youLost"));
  }
  if (paused) return badge(t("paused"), "warn");
  if (botFailed) return badge(t("botFailed"), "bad");
  if (toAct.some(isOwn)) return badge(t("yourMove"), "good");
  return toAct.length > 0 && badge(t("toMove", { seats: toAct.map(nameOf).join(", ") }));
}

/**
 * When the visitor's time runs out, if it is running.
 * @param {string[]} own
 * @param {Summary} summary
 */
export function deadline(own, { deadlines = {} }) {
  const running = Object.entries(deadlines).find(([seat]) => own.includes(seat));
  return running && badge(t("moveBy", { time: formatTime(running[1]) }), "warn");
}

/**
 * Whether a game waits for the visitor to act or to answer.
 * @param {string[]} own
 * @param {Summary} [summary]
 */
export const awaits = (own, summary) =>
  [...(summary?.toAct ?? []), ...(summary?.toAnswer ?? [])].some((seat) => own.includes(seat));
