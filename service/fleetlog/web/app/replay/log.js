// A game's whole log, read a page at a time, and the part of it that fits a filter.

import { seqOf } from "../game/log.js";

const PAGE_SIZE = 500;

/**
 * @param {(request: object) => Promise<object>} search As SearchEntries.
 * @param {() => void} onChange
 */
export function createLog(search, onChange) {
  /** @type {object[]} Each `fleetlog.v1.LogEntry` read so far, at its seq. */
  const entries = [];
  let sieve = null;
  let owed = 0;

  async function* pages(request) {
    for (let { fromSeq } = request; fromSeq !== undefined; ) {
      const page = await search({ pageSize: PAGE_SIZE, ...request, fromSeq });
      yield page.entries ?? [];
      fromSeq = page.nextSeq;
    }
  }

  async function read(fromSeq, last = Infinity) {
    const pageSize = Math.min(PAGE_SIZE, last - fromSeq + 1);
    for await (const page of pages({ fromSeq, pageSize, detail: { sentences: true } })) {
      for (const logged of page) entries[seqOf(logged)] = logged;
      onChange();
      if (!page.length || seqOf(page.at(-1)) >= last) break;
    }
  }

  async function sift(current) {
    const known = entries.length;
    for await (const page of pages({ filter: current.filter, fromSeq: current.sifted })) {
      if (sieve !== current) return;
      for (const logged of page) current.fitting.add(seqOf(logged));
      onChange();
    }
    Object.assign(current, { sifted: known, done: true });
    onChange();
  }

  /** The stretches of earlier entries whose margins an event has changed, each first to last. */
  function touchedBy(event, known) {
    const { undone, redone } = event.common ?? {};
    if (!undone && !redone) return aboutOf(event).map((seq) => [seq, seq]);
    const first = undone ? (undone.to ?? 0) + 1 : entries.findIndex((logged) => logged.undone);
    // A ruling that goes or comes back is noted beside the entry that it is about.
    const about = entries.slice(first).flatMap(({ entry }) => (entry.events ?? []).flatMap(aboutOf));
    const earlier = [...new Set(about)].filter((seq) => seq < first);
    return [[first, known - 1], ...earlier.map((seq) => [seq, seq])];
  }

  /** Reads what is new, and again whatever that undoes, disputes or rules on. */
  async function readNew() {
    const known = entries.length;
    await read(known);
    for (const event of entries.slice(known).flatMap(({ entry }) => entry.events ?? [])) {
      for (const [first, last] of touchedBy(event, known)) {
        if (first >= 0 && first < known) await read(first, last);
      }
    }
    if (sieve) await sift(sieve);
  }

  return {
    entries,
    isFiltered: () => sieve !== null,
    isSifting: () => sieve !== null && !sieve.done,
    shown: () => (sieve ? entries.filter((_, seq) => sieve.fitting.has(seq)) : entries),

    /** Reads on to the end of the log. A call made meanwhile is served when this one is done. */
    async catchUp() {
      if (owed++) return;
      try {
        while (owed) {
          const served = owed;
          await readNew();
          owed -= served;
        }
      } finally {
        owed = 0;
      }
    },

    /** @param {?object} filter A `fleetlog.v1.EntryFilter`. */
    async setFilter(filter) {
      sieve = filter && { filter, fitting: new Set(), sifted: 0 };
      onChange();
      if (sieve) await sift(sieve);
    },
  };
}

/** The entry that an event disputes, rules on or amends, if any. */
function aboutOf({ common: { disputed, ruled, amended } = {} }) {
  if (disputed || ruled) return [(disputed ?? ruled).entry ?? 0];
  return amended?.entry === undefined ? [] : [amended.entry];
}

export const hasEvent = (logged, ...names) =>
  (logged.entry.events ?? []).some((event) => names.includes(event.name));

/** Where each turn begins, as `{ turn, seq }`. An undo can bring a turn round again. */
export function turnStarts(entries) {
  return entries
    .filter((logged, place) => place === 0 || logged.turn !== entries[place - 1].turn)
    .map((logged) => ({ turn: logged.turn ?? 0, seq: seqOf(logged) }));
}
