// The games that one token may read: listed once, and then kept up to date.

import { call } from "../core/api.js";
import { persist, until } from "../core/waiting.js";
import { listen } from "../core/watch.js";

/**
 * @typedef {object} Game A `fleetlog.v1.Game`.
 * @property {string} id
 * @property {string} ruleset
 * @property {string} updated
 * @property {number} [seq]
 * @property {boolean} [finished]
 * @property {number} [openDisputes]
 * @property {string} [tournament]
 * @property {import("../game/summaries.js").Summary} [summary]
 */

/** @typedef {{ games?: Game[], cursor?: string, nextPageToken?: string }} Page */
/** @typedef {{ reset?: boolean, games?: Game[], removed?: string[], cursor?: string }} Update */
/** @typedef {Pick<Game, "id" | "openDisputes">[]} News Games that have changed, or are gone. */
/** @typedef {(news: News, isPartial?: boolean) => void} Listener If partial, others may have too. */

export class Source {
  /** @type {Map<string, Game>} */
  games = new Map();
  isLive = true;
  pageToken = "";
  #cursor = "";
  #pages = 1;
  #filters;
  #pageSize;
  #options;
  #tell;

  /**
   * @param {{ own: boolean, pageSize: number }} request
   * @param {{ token: ?string, signal: AbortSignal }} options
   * @param {Listener} tell
   */
  constructor({ own, pageSize }, options, tell) {
    this.#filters = { own };
    this.#pageSize = pageSize;
    this.#options = options;
    this.#tell = tell;
  }

  /** Lists the games again, as many pages as have been asked for. */
  async load() {
    const pages = [await this.#page("")];
    for (let last = pages[0]; last.nextPageToken && pages.length < this.#pages; ) {
      pages.push((last = await this.#page(last.nextPageToken)));
    }
    const games = pages.flatMap((page) => page.games ?? []);
    const listed = new Set(games.map(({ id }) => id));
    const removed = [...this.games.keys()].filter((id) => !listed.has(id));
    this.pageToken = pages[pages.length - 1].nextPageToken ?? "";
    this.#apply({ games, removed, cursor: pages[0].cursor });
  }

  async loadMore() {
    if (!this.pageToken) return;
    const { games = [], nextPageToken = "" } = await this.#page(this.pageToken);
    this.pageToken = nextPageToken;
    this.#pages++;
    // The stream has told of any that it knows better.
    this.#apply({ games: games.filter(({ id }) => !this.games.has(id)) });
  }

  /** Holds a stream open. It rejects on a refusal that no retry can mend. */
  async follow() {
    const { token, signal } = this.#options;
    while (!signal.aborted) {
      const line = new AbortController();
      void until([[line.signal, "abort"]], { ms: undefined, signal }).then(() => line.abort());
      const onMessage = (/** @type {Update} */ update) => {
        // The stream would now send every game there is, and a list gives just the newest.
        if (update.reset) line.abort();
        if (!line.signal.aborted) this.#apply(update);
      };
      const request = () => ({ ...this.#filters, cursor: this.#cursor });
      const onLive = () => this.cutOff();
      await listen("GameService/WatchGames", request, { token, signal: line.signal, onMessage, onLive });
      if (signal.aborted) return;
      await persist(() => this.load(), signal);
      this.#tell([], true);
    }
  }

  /** Notes that the server is out of reach. */
  cutOff() {
    this.isLive = false;
    this.#tell([]);
  }

  /** Drops every game, as for a token that no longer works. */
  empty() {
    this.pageToken = "";
    this.isLive = true;
    this.#apply({ removed: [...this.games.keys()] });
  }

  /** @type {(pageToken: string) => Promise<Page>} */
  #page(pageToken) {
    const request = { ...this.#filters, pageSize: this.#pageSize, pageToken };
    return call("GameService/ListGames", request, this.#options);
  }

  /** @param {Update} update */
  #apply({ games = [], removed = [], cursor }) {
    for (const game of games) this.games.set(game.id, game);
    for (const id of removed) this.games.delete(id);
    if (cursor) [this.#cursor, this.isLive] = [cursor, true];
    this.#tell([...games, ...removed.map((id) => ({ id }))]);
  }
}
