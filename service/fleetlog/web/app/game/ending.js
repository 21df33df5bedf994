// Whether a command would end the game, so that the player hears of it first.

import { until } from "../core/waiting.js";
import { t } from "./words.js";

/** @import { FollowedGame } from "./index.js" */

const PATIENCE_MS = 2000;

/**
 * A preview, or nothing if the server is slow to give it. A player with no Wi-Fi must still play.
 * @param {Promise<any>} preview
 */
export function soon(preview) {
  const late = until([], { ms: PATIENCE_MS, signal: new AbortController().signal });
  return Promise.race([preview, late]);
}

/**
 * @param {FollowedGame} game
 * @param {{ winner?: string }} result
 */
export function endingWords(game, { winner }) {
  if (!winner) return t("endsDrawn");
  return winner === game.seat ? t("endsWon") : t("endsLost", { winner });
}
