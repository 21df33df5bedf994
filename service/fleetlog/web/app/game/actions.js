// What the visitor may do, fetched again after each entry.

import { everyPage } from "../core/api.js";
import { randomId } from "../core/bytes.js";

/** @typedef {{ name: string, fields: any, choices: any[] }} Action */
/**
 * @typedef {object} Source
 * @property {() => number} latest The game's latest entry.
 * @property {() => object} request For ListActions.
 * @property {(attempt: (options: object) => Promise<any[]>) => Promise<any[]>} persist
 * @property {(request: object) => Promise<unknown>} submit
 * @property {() => void} onChange
 * @property {(error: any) => void} fail
 */

export class LegalActions {
  /** The entry after which they were listed. */
  seq = -1;
  /** @type {Action[]} */
  actions = [];
  /** @type {Promise<void> | undefined} Resolves once they are up to date. */
  settled;

  #source;
  #listing = false;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
  }

  /** Salts the dice if this seat still may, and fetches the legal actions, until both are done. */
  settle() {
    if (!this.#listing) this.settled = this.#catchUp();
  }

  async #catchUp() {
    const { latest, onChange, fail } = this.#source;
    this.#listing = true;
    try {
      while (this.seq < latest()) {
        const seq = latest();
        const actions = await this.#fetch();
        if (actions.some(({ name }) => name === "salt")) await this.#salt();
        Object.assign(this, { seq, actions });
        onChange();
      }
    } catch (error) {
      fail(error);
    } finally {
      this.#listing = false;
    }
  }

  /** @returns {Promise<Action[]>} */
  async #fetch() {
    const { persist, request } = this.#source;
    const listed = await persist((options) =>
      everyPage("GameService/ListActions", "actions", { ...request(), json: true }, options),
    );
    return listed.map(({ name, command, choices = [], ...taps }) => {
      return { ...taps, name, fields: JSON.parse(command.json)[name], choices };
    });
  }

  async #salt() {
    const command = { common: { salt: { value: randomId() } } };
    try {
      await this.#source.submit({ commandId: randomId(), command });
    } catch (/** @type {any} */ error) {
      // Another tab has salted, or the first die has just been rolled.
      if (error.code !== "illegal") throw error;
    }
  }
}
