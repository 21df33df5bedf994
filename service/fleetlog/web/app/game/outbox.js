// Commands on their way to the server. Each is stored with its id before it is first sent, and
// stays until the server answers. A drop or a reload sends it again, and the id makes that harmless.
// A cancelled one stays too, until the server has said whether it had arrived.

import { randomId } from "../core/bytes.js";
import { Refusal } from "../core/refusal.js";
import { sending } from "../core/sending.js";
import { kept } from "../core/storage.js";
import { report } from "../ui/notices.js";
import { tellOutcome } from "../ui/waiting.js";
import { askForDice } from "./dice.js";
import { t } from "./words.js";

/**
 * @typedef {{ id: string, command: object, dice: number[], expectedSeq?: number, cancelled?: boolean }} Letter
 */

export class Outbox {
  #key;
  #post;
  /** @type {Map<string, { letter: Letter, answer: Promise<object | null> }>} By command. */
  #waiting = new Map();
  #last = Promise.resolve();

  /**
   * @param {string} owner Names the game and the credential.
   * @param {object} post
   * @param {(request: object, how: object) => Promise<object>} post.submit Keeps trying until it is answered.
   * @param {(id: string) => Promise<boolean>} post.recall
   * @param {() => void} post.onChange
   * @param {string[]} post.seats
   * @param {AbortSignal} post.signal
   */
  constructor(owner, post) {
    this.#key = `outbox.${owner}`;
    this.#post = post;
  }

  get commands() {
    return [...this.#waiting.values()].map(({ letter }) => letter.command);
  }

  /** Sends what an earlier visit left unanswered. */
  resume() {
    for (const letter of this.#stored()) {
      (letter.cancelled ? tellOutcome([this.#recall(letter)]) : this.#queue(letter)).catch(report);
    }
  }

  /** An impatient second tap gets the answer to the first. */
  send(contents, basis) {
    const same = this.#waiting.get(JSON.stringify(contents.command));
    if (same) return same.answer;
    const letter = { id: randomId(), ...contents };
    this.#store(letter);
    return this.#queue(letter, basis);
  }

  #queue(letter, basis) {
    const { signal, onChange } = this.#post;
    const key = JSON.stringify(letter.command);
    const ahead = this.#last;
    const deliver = (stopped) => ahead.then(() => this.#deliver(letter, basis, stopped));
    const answer = sending(deliver, { signal, recall: () => this.#recall(letter) }).finally(() => {
      if (!signal.aborted && !letter.cancelled) this.#discard(letter);
      this.#waiting.delete(key);
      onChange();
    });
    this.#last = Promise.allSettled([ahead, answer]);
    this.#waiting.set(key, { letter, answer });
    onChange();
    return answer;
  }

  #recall(letter) {
    this.#store(Object.assign(letter, { cancelled: true }));
    return this.#post.recall(letter.id).finally(() => this.#discard(letter));
  }

  async #deliver(letter, basis, signal) {
    const { submit, seats } = this.#post;
    const { id: commandId, expectedSeq } = letter;
    const command = { json: JSON.stringify(letter.command) };
    for (;;) {
      try {
        return await submit({ commandId, command, expectedSeq, dice: letter.dice }, { basis, signal });
      } catch (error) {
        if (error.stale) throw error;
        if (error.code === "conflict") throw new Refusal({ ...error, message: t("movedOn") });
        if (error.code !== "dice_needed") throw error;
        const faces = await askForDice(error, seats);
        signal.throwIfAborted();
        if (!faces) return null;
        letter.dice = [...letter.dice.slice(0, error.diceNeeded.used ?? 0), ...faces];
        this.#store(letter);
      }
    }
  }

  // Another tab may share the store, so it is read afresh each time.

  #stored() {
    return kept.get(this.#key, []);
  }

  #store(letter) {
    const byId = new Map([...this.#stored(), letter].map((each) => [each.id, each]));
    kept.set(this.#key, [...byId.values()]);
  }

  #discard({ id }) {
    const rest = this.#stored().filter((each) => each.id !== id);
    if (rest.length) kept.set(this.#key, rest);
    else kept.remove(this.#key);
  }
}
