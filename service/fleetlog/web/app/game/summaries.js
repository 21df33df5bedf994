// What no entry tells of a game: its bots, and its rematch. A page has to ask again for that.

import { call } from "../core/api.js";
import { until } from "../core/waiting.js";

/**
 * A `fleetlog.v1.GameSummary`.
 * @typedef {object} Summary
 * @property {string} game
 * @property {number} [seq]
 * @property {string[]} [toAct]
 * @property {string[]} [toAnswer]
 * @property {Record<string, string>} [scores]
 * @property {{ winner?: string, scores?: Record<string, string> }} [result]
 * @property {boolean} [paused]
 * @property {string[]} [bots]
 * @property {boolean} [botFailed]
 * @property {string} [rematch]
 * @property {string} [seat]
 * @property {boolean} [manages]
 * @property {Record<string, string>} [players] By seat.
 * @property {Record<string, string>} [deadlines] By seat.
 */

/**
 * @param {string[]} games
 * @param {import("../core/api.js").CallOptions} options
 * @returns {Promise<Summary[]>} Those that the token may read.
 */
export async function summarise(games, options) {
  const { summaries = [] } = await call("LobbyService/SummariseGames", { games }, options);
  return summaries;
}

/**
 * Calls `refresh` every `ms` while the tab is in view, and when it comes back into view.
 * @param {() => Promise<unknown>} refresh If it is refused, the page stays as it was until the next.
 * @param {{ ms: number, signal: AbortSignal }} how
 */
export async function keepFresh(refresh, { ms, signal }) {
  for (;;) {
    await until([[document, "visibilitychange"]], { ms, signal });
    if (signal.aborted) return;
    if (document.hidden) continue;
    await refresh().catch((error) => {
      if (!["Refusal", "AbortError"].includes(error.name)) throw error;
    });
  }
}
