// The latest part of a game's log, with what later entries say about each.

const PAGE = 40;
const REMARKS = ["salted", "noted", "disputed"];
const ABOUT_EARLIER = ["undone", "redone", "disputed", "ruled", "amended"];

/** @typedef {{ name: string, sentence: string }} Told An event, as far as any page can read it. */

export const seqOf = ({ entry }) => entry.seq ?? 0;

/** Whether a `fleetlog.v1.LogEntry` is an action that has not been undone. */
export const stands = ({ entry, undone }) => entry.action && !undone;

/** Whether an entry is more than a remark, and so may change what is legal. */
export const movesTheGame = ({ events = [] }) =>
  events.length === 0 || events.some(({ name }) => !REMARKS.includes(name));

export class Log {
  /** `fleetlog.v1.LogEntry`s with no gap, oldest first. */
  entries = [];

  #game;
  #reading = Promise.resolve();

  constructor(game) {
    this.#game = game;
  }

  load() {
    return this.#readFrom(this.#game.seq + 1 - PAGE);
  }

  loadEarlier() {
    return this.#readFrom(this.#first - PAGE);
  }

  /** @returns {Promise<void> | undefined} A promise, if earlier entries have to be read again. */
  add(entry, turn) {
    this.entries = [...this.entries, { entry, turn }];
    const touchesEarlier = entry.events?.some(({ name }) => ABOUT_EARLIER.includes(name));
    return touchesEarlier ? this.#readFrom(this.#first) : undefined;
  }

  /** Whether nothing but remarks has come after this entry. */
  isStillSince(seq) {
    const later = this.entries.filter(({ entry }) => entry.seq > seq);
    return seq + 1 >= this.#first && later.length > 0 && !later.some((e) => movesTheGame(e.entry));
  }

  get #first() {
    return seqOf(this.entries[0]);
  }

  /** One read at a time, so that an older answer never replaces a newer one. */
  #readFrom(seq) {
    const read = () => this.#read(Math.max(seq, 0));
    return (this.#reading = this.#reading.then(read, read));
  }

  async #read(first) {
    const bySeq = new Map();
    for (let fromSeq = first; fromSeq !== undefined;) {
      const request = { fromSeq, detail: { sentences: true, picture: true } };
      const page = await this.#game.ask("JudgeService/SearchEntries", request);
      for (const found of page.entries ?? []) bySeq.set(seqOf(found), found);
      fromSeq = page.nextSeq;
    }
    // The search may be ahead of the watch, or behind it.
    const found = [...this.entries.filter((kept) => !bySeq.has(seqOf(kept))), ...bySeq.values()];
    this.entries = found
      .filter((each) => seqOf(each) <= this.#game.seq)
      .sort((a, b) => seqOf(a) - seqOf(b));
  }
}
