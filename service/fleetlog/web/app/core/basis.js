// A form rests on the facts that it showed when it opened, and is stale once they have changed.
//
// The server takes its command only at an entry where the facts were found unchanged, which goes
// with it as `expected_seq`. So entries about other things never make a form stale.

import { Refusal } from "./refusal.js";
import { t } from "./words.js";

/**
 * @template Facts Anything that JSON can hold.
 * @template Source A game's latest entry number, or a tournament as GetTournament gives it.
 */
export class Basis {
  #shown;
  #read;
  #tell;

  /**
   * @param {Facts} shown
   * @param {(source: Source) => Facts | Promise<Facts>} read Finds the same facts again.
   * @param {object} [how]
   * @param {number} [how.seq] The entry at which a game had the facts that are shown.
   * @param {(now: Facts) => string | undefined} [how.tell] A sentence on what they have become.
   */
  constructor(shown, read, { seq, tell } = {}) {
    this.seq = seq;
    this.#shown = canonical(shown);
    this.#read = read;
    this.#tell = tell;
  }

  /**
   * @param {Source} source
   * @throws {Refusal} One that is `stale`, if the facts have changed.
   */
  async check(source) {
    const now = await this.#read(source);
    if (canonical(now) === this.#shown) return;
    const message = [t("stale"), this.#tell?.(now)].filter(Boolean).join(" ");
    throw new Refusal({ code: "conflict", stale: true, message });
  }
}

/**
 * The server may write a map's keys in any order.
 * @param {unknown} facts
 */
function canonical(facts) {
  return JSON.stringify(facts, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
