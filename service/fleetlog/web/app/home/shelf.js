// Gathers the games that any of this browser's tokens open, and the public ones.

import {
  allKeys,
  forget,
  isJudge,
  keysFor,
  LEAGUE,
  noteLeagueGames,
  noteTournaments,
  SERVER,
  tokenFor,
} from "../core/keyring.js";
import { refresh } from "../core/router.js";
import { isRefusal } from "../forces/calls.js";
import { keepFresh } from "../game/summaries.js";
import { report } from "../ui/notices.js";
import { PlayerNames } from "./names.js";
import { Source } from "./source.js";
import { Tables } from "./tables.js";

/** @import { Game, Listener, News } from "./source.js" */

const PAGE_SIZE = 60;
const OWN_PAGE_SIZE = 500;
// Browsers allow six connections to a host. Further tokens' games are listed again now and then.
const MOST_STREAMS = 2;
const REFRESH_MS = 5000;
// A whole hall may have Home open, and each phone reads every table.
const TABLES_MS = 20_000;

/** @param {AbortSignal} signal */
export async function openShelf(signal) {
  const shelf = new Shelf(signal);
  await shelf.open();
  return shelf;
}

class Shelf {
  /** @type {Map<string, Source>} By scope, the newest key's first and SERVER last. */
  #sources = new Map();
  /** @type {Map<string, number>} Each game's place, which is kept: cards must not move under a finger. */
  #places = new Map();
  /** @type {Listener[]} */
  #listeners = [];
  #shown = PAGE_SIZE;
  #names;
  #tables;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.#names = new PlayerNames(signal, () => this.#tell([]));
    this.#tables = new Tables(signal);
    const scopes = allKeys().map(({ scope }) => scope);
    for (const scope of new Set([...scopes.filter((each) => each !== SERVER), SERVER])) {
      const own = scope !== SERVER;
      const request = { own, pageSize: own ? OWN_PAGE_SIZE : PAGE_SIZE };
      /** @type {Listener} */
      const tell = (news, isPartial) => this.#note(scope, news, isPartial);
      this.#sources.set(scope, new Source(request, { token: tokenFor(scope), signal }, tell));
    }
  }

  async open() {
    const load = (/** @type {[string, Source]} */ [scope, source]) =>
      source.load().catch((error) => {
        if (scope === SERVER) throw error;
        this.#failed(scope, error);
      });
    await Promise.all([...this.#sources].map(load));
    const active = [...this.#sources].filter(([scope, source]) => mayChange(scope, source));
    active.sort(([a], [b]) => urgency(b) - urgency(a));
    for (const [scope, source] of active.slice(0, MOST_STREAMS)) {
      source.follow().catch((error) => this.#failed(scope, error)).catch(report);
    }
    const reload = (/** @type {[string, Source]} */ [scope, source]) =>
      this.#sources.has(scope) && source.load().catch((error) => this.#failed(scope, error));
    const reloadRest = () => Promise.all(active.slice(MOST_STREAMS).map(reload));
    keepFresh(reloadRest, { ms: REFRESH_MS, signal: this.#signal }).catch(report);
    const readTables = () => this.#tables.load(this.games()).then(() => this.#tell([]));
    await readTables();
    keepFresh(readTables, { ms: TABLES_MS, signal: this.#signal }).catch(report);
  }

  /** @returns {Game[]} The most lately played first. */
  games() {
    /** @type {Map<string, Game>} */
    const found = new Map();
    for (const [scope, source] of this.#sources) {
      const games = this.#sorted([...source.games.values()]);
      // On a busy server the stream brings more games than anyone would scroll through.
      for (const game of scope === SERVER ? games.slice(0, this.#shown) : games) {
        found.set(game.id, newer(found.get(game.id) ?? game, game));
      }
    }
    const games = [...found.values()].filter((game) => game.ruleset !== "tournament");
    return this.#sorted(games.map((game) => this.#tables.asCounted(game)));
  }

  hasMore() {
    const isHiding = (this.#sources.get(SERVER)?.games.size ?? 0) > this.#shown;
    return isHiding || [...this.#sources.values()].some((source) => source.pageToken);
  }

  async loadMore() {
    await Promise.all([...this.#sources.values()].map((source) => source.loadMore()));
    this.#shown += PAGE_SIZE;
  }

  isLive() {
    return [...this.#sources.values()].every((source) => source.isLive);
  }

  /** @type {(game: Game, seat: string) => string} Its player's name, or else the seat's. */
  nameOf(game, seat) {
    return this.#tables.nameOf(game, seat) ?? this.#names.of(game, seat) ?? seat;
  }

  /** @param {Listener} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @type {(scope: string, news: News, isPartial?: boolean) => void} */
  #note(scope, news, isPartial) {
    const games = news.flatMap(({ id }) => this.#sources.get(scope)?.games.get(id) ?? []);
    for (const { id, updated } of games) {
      if (!this.#places.has(id)) this.#places.set(id, Date.parse(updated));
    }
    noteTournaments(games);
    if (scope === LEAGUE) {
      noteLeagueGames(games.map(({ id }) => id));
      this.#names.learn(games, tokenFor(LEAGUE)).catch(report);
    }
    this.#tell(news, isPartial);
  }

  /** @type {Listener} */
  #tell(news, isPartial) {
    for (const listener of this.#listeners) listener(news, isPartial);
  }

  /** @param {Game[]} games */
  #sorted(games) {
    const place = (/** @type {Game} */ { id }) => this.#places.get(id) ?? 0;
    return games.sort((a, b) => place(b) - place(a));
  }

  /** @type {(scope: string, error: unknown) => void} An old link is no reason to hide the others. */
  #failed(scope, error) {
    if (!isRefusal(error)) throw error;
    const source = this.#sources.get(scope);
    if (error.retry || error.code === "limit") {
      source?.cutOff();
      return;
    }
    this.#sources.delete(scope);
    source?.empty();
    if (scope === SERVER && error.code === "unauthenticated") {
      forget(tokenFor(SERVER));
      refresh();
    }
  }
}

/** @param {string} scope */
const judges = (scope) => keysFor(scope).some(({ role }) => isJudge(role));

/** @param {string} scope */
const urgency = (scope) => (judges(scope) ? 2 + Number(scope === SERVER) : Number(scope === LEAGUE));

/** @type {(scope: string, source: Source) => boolean} Not a player's key to one finished game. */
const mayChange = (scope, source) => judges(scope) || !source.games.get(scope)?.finished;

/** @type {(a: Game, b: Game) => Game} The later of two tokens' views, with either's seat. */
function newer(a, b) {
  const game = (b.seq ?? 0) > (a.seq ?? 0) ? b : a;
  const seat = a.summary?.seat ?? b.summary?.seat;
  return { ...game, summary: game.summary && { ...game.summary, seat } };
}
