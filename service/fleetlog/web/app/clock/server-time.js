// The server's time, since a phone's own may be wrong, or be changed during a game.

import { until } from "../core/waiting.js";
import { report } from "../ui/notices.js";

const ASK_EVERY_MS = 30_000;

/**
 * Counts on from the server's last answer by the browser's steady timer. That stands still while a
 * phone sleeps, and the server's clock may be set, so it asks again now and then.
 * @param {import("../game/index.js").FollowedGame} game
 * @param {AbortSignal} signal
 * @returns {() => number | undefined} Milliseconds since 1970, once the server has answered.
 */
export function serverTime(game, signal) {
  /** @type {number | undefined} */
  let offset;
  const ask = async () => {
    const { situation } = await game.ask("GameService/GetGame", {});
    // The answer took time to come, so the page is a little behind, and never offers a claim early.
    offset = Date.parse(situation.clock.now) - performance.now();
  };
  const follow = async () => {
    while (!signal.aborted) {
      if (offset === undefined || !document.hidden) await ask();
      await until([[document, "visibilitychange"]], { ms: ASK_EVERY_MS, signal });
    }
  };
  follow().catch(report);
  return () => (offset === undefined ? undefined : offset + performance.now());
}
