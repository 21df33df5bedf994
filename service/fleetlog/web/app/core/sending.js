// The changes that are on their way to the server, so that the visitor can see and cancel them.

import { call } from "./api.js";
import { persist } from "./waiting.js";

/**
 * @typedef {() => Promise<boolean>} Recall Stops a change at the server. True if it had arrived.
 * @typedef {{ stop: () => void, recall?: Recall }} Sending
 */

/** @type {Set<Sending>} */
const unanswered = new Set();

/** Fires "change" when a change sets out, and when it is answered or stopped. */
export const sendings = new EventTarget();

export const underWay = () => [...unanswered];

/**
 * Runs `deliver`, which sends one change. If the visitor cancels it, its signal aborts, and this
 * rejects with an AbortError.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} deliver
 * @param {{ signal: AbortSignal, recall?: Recall }} how `signal` is the page's.
 * @returns {Promise<T>}
 */
export async function sending(deliver, { signal, recall }) {
  signal.throwIfAborted();
  const own = new AbortController();
  const stop = () => own.abort();
  const stopped = new Promise((_, reject) => {
    own.signal.addEventListener("abort", () => reject(own.signal.reason));
  });
  const change = { stop, recall };
  signal.addEventListener("abort", stop);
  unanswered.add(change);
  sendings.dispatchEvent(new Event("change"));
  try {
    return await Promise.race([deliver(own.signal), stopped]);
  } finally {
    signal.removeEventListener("abort", stop);
    unanswered.delete(change);
    sendings.dispatchEvent(new Event("change"));
  }
}

/**
 * The `Recall` of a command to a game or a tournament. It goes on asking after the page is left.
 * @param {string} game
 * @param {string} commandId
 * @param {?string} token
 * @returns {Promise<boolean>}
 */
export async function recallCommand(game, commandId, token) {
  const attempt = () => call("GameService/CancelCommand", { game, commandId }, { token });
  return "seq" in (await persist(attempt, new AbortController().signal));
}
