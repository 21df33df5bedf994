// The names of the players in a league player's games. A summary has only their ids.

import { persist } from "../core/waiting.js";
import { isRefusal } from "../forces/calls.js";
import { namesOf } from "../league/calls.js";

/** @import { Game } from "./source.js" */

export class PlayerNames {
  /** @type {Map<string, string | undefined>} By id. Undefined while it is being asked for. */
  #names = new Map();
  /** @type {Set<string>} Another league may use the same ids for other people. */
  #games = new Set();
  #signal;
  #onLearnt;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onLearnt
   */
  constructor(signal, onLearnt) {
    this.#signal = signal;
    this.#onLearnt = onLearnt;
  }

  /** @type {(game: Game, seat: string) => string | undefined} */
  of(game, seat) {
    const id = game.summary?.players?.[seat];
    return id && this.#games.has(game.id) ? this.#names.get(id) : undefined;
  }

  /** @type {(games: Game[], token: ?string) => Promise<void>} */
  async learn(games, token) {
    for (const { id } of games) this.#games.add(id);
    const ids = games.flatMap(({ summary }) => Object.values(summary?.players ?? {}));
    const unknown = ids.filter((id) => !this.#names.has(id));
    if (unknown.length === 0) return;
    for (const id of unknown) this.#names.set(id, undefined);
    const signal = this.#signal;
    try {
      /** @type {(id: string) => string} */
      const nameOf = await persist(() => namesOf(unknown, { token, signal }), signal);
      for (const id of unknown) this.#names.set(id, nameOf(id));
      this.#onLearnt();
    } catch (error) {
      // The cards then show the seats.
      if (!isRefusal(error)) throw error;
    }
  }
}
