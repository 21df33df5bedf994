import { stream } from "./api.js";
import { backOff, until } from "./waiting.js";

// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 40_000;

/**
 * Follows a game's or a tournament's log until `signal` aborts, with no gap and no repeat.
 *
 * Browsers allow six connections to a host, so a page opens one watch, and lets go of it while its
 * tab is hidden. The promise rejects on a refusal that no retry can mend, such as a revoked token.
 * @param {object} watch
 * @param {string} watch.game
 * @param {?string} watch.token
 * @param {number} watch.from The first entry wanted.
 * @param {object} [watch.detail] A `fleetlog.v1.Detail`.
 * @param {AbortSignal} watch.signal
 * @param {(entry: object) => void} watch.onEntry
 * @param {(live: boolean) => void} [watch.onLive] True once caught up, and false when cut off.
 */
export function watch({ game, token, from, detail, signal, onEntry, onLive }) {
  const onMessage = (update) => {
    if (update.entry) {
      from = (update.entry.seq ?? 0) + 1;
      onEntry(update.entry);
    } else if ("caughtUp" in update) onLive?.(true);
  };
  const request = () => ({ game, fromSeq: from, detail });
  return listen("GameService/Watch", request, { token, signal, onMessage, onLive });
}

/** Keeps any endless stream open, as `watch` does. `request()` is asked for each connection. */
export async function listen(method, request, { token, signal, onMessage, onLive }) {
  const visibility = [[document, "visibilitychange"]];
  let failures = 0;
  while (!signal.aborted) {
    if (document.hidden) {
      await until(visibility, { signal });
      continue;
    }
    const line = new AbortController();
    const endings = [...visibility, [window, "offline"], [line.signal, "abort"]];
    until(endings, { signal }).then(() => line.abort());
    try {
      const options = { token, signal: line.signal, silenceMs: SILENCE_MS };
      for await (const message of stream(method, request(), options)) {
        failures = 0;
        onMessage(message);
      }
    } catch (error) {
      if (!line.signal.aborted && !error.retry && error.code !== "limit") throw error;
    } finally {
      line.abort();
    }
    if (signal.aborted || document.hidden) continue;
    onLive?.(false);
    await backOff(failures++, signal);
  }
}
