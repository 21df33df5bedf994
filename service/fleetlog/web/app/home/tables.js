// A tournament's game counts as its table says, which may be a result on paper, or not at all.

import { call } from "../core/api.js";
import { keysFor, tokenFor } from "../core/keyring.js";
import { isRefusal } from "../forces/calls.js";

/** @import { Game } from "./source.js" */

/**
 * @typedef {object} Table A `fleetlog.v1.Tournament.Table`.
 * @property {{ player: string, name: string, seat: string }[]} sides
 * @property {{ id: string }} [game]
 * @property {{ winner?: string, scores?: Record<string, string> }} [result] By player.
 * @property {string} [setAside]
 */

/** The tables of the tournaments for which this browser holds a slip. */
export class Tables {
  /** @type {Map<string, Table>} By game. */
  #tables = new Map();
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {Game[]} games */
  async load(games) {
    const tournaments = new Set(games.flatMap((game) => game.tournament ?? []));
    const played = [...tournaments].filter((id) => keysFor(id).some((key) => key.seat));
    await Promise.all(played.map((id) => this.#read(id)));
  }

  /** @type {(game: Game, seat: string) => string | undefined} */
  nameOf(game, seat) {
    return this.#tables.get(game.id)?.sides.find((side) => side.seat === seat)?.name;
  }

  /** @type {(game: Game) => Game & { setAside?: boolean }} */
  asCounted(game) {
    const table = this.#tables.get(game.id);
    if (!table || !game.summary) return game;
    const summary = { ...game.summary, toAct: [], deadlines: {}, result: undefined };
    if (table.setAside !== undefined) return { ...game, finished: true, setAside: true, summary };
    if (!table.result) return game;
    const { winner, scores = {} } = table.result;
    const result = {
      winner: table.sides.find((side) => side.player === winner)?.seat,
      scores: Object.fromEntries(table.sides.map((side) => [side.seat, scores[side.player]])),
    };
    return { ...game, finished: true, summary: { ...summary, result } };
  }

  /** @param {string} tournament */
  async #read(tournament) {
    const options = { token: tokenFor(tournament), signal: this.#signal };
    try {
      /** @type {{ rounds?: { tables?: Table[] }[], setAside?: Table[] }} */
      const reply = await call("TournamentService/GetTournament", { tournament }, options);
      const { rounds = [], setAside = [] } = reply;
      for (const table of [...rounds.flatMap((round) => round.tables ?? []), ...setAside]) {
        if (table.game) this.#tables.set(table.game.id, table);
      }
    } catch (error) {
      // The cards then stay as they were.
      if (!isRefusal(error)) throw error;
    }
  }
}
