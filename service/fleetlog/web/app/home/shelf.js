// Gathers the games that any of this browser's tokens open, and the public ones.

import { call } from "../core/api.js";
import { allKeys, noteTournaments, SERVER, tokenFor } from "../core/keyring.js";
import { summarise } from "../game/summaries.js";

const PAGE_SIZE = 60;

export async function openShelf(signal) {
  const found = new Map();
  const add = (games = []) => {
    noteTournaments(games);
    for (const game of games) found.set(game.id, game);
  };
  const summaries = new Map();
  let pageToken;

  async function loadPage(from) {
    const request = { pageSize: PAGE_SIZE, pageToken: from };
    const page = await call("GameService/ListGames", request, { token: tokenFor(SERVER), signal });
    add(page.games);
    return page.nextPageToken;
  }

  async function loadMore() {
    pageToken = await loadPage(pageToken);
    await loadSummaries(games().filter(({ id }) => !summaries.has(id)));
  }

  const games = () =>
    [...found.values()]
      .filter((game) => game.ruleset !== "tournament")
      .sort((a, b) => new Date(b.updated) - new Date(a.updated));

  /** One call for each token. A token that no longer works leaves its cards plain. */
  async function loadSummaries(wanted) {
    const load = async (token) => {
      const ids = wanted.map(({ id }) => id).filter((id) => tokenFor(id) === token);
      for (const each of await summarise(ids, { token, signal })) summaries.set(each.game, each);
    };
    await Promise.allSettled([...new Set(wanted.map(({ id }) => tokenFor(id)))].map(load));
  }

  /** Reads the newest games again, and any of the visitor's own that has moved on. */
  async function refresh() {
    await loadPage();
    const seqOf = ({ id }) => summaries.get(id)?.seq ?? 0;
    const isOwn = ({ id, finished }) => !finished && summaries.get(id)?.seat;
    await loadSummaries(games().filter((game) => isOwn(game) || seqOf(game) < (game.seq ?? 0)));
    await Promise.all(games().filter((game) => seqOf(game) > (game.seq ?? 0)).map(({ id }) => loadGame(id)));
  }

  async function loadGame(id) {
    add([(await call("GameService/GetGame", { game: id }, { token: tokenFor(id), signal })).game]);
  }

  async function loadInvitation(scope) {
    const options = { token: tokenFor(scope), signal };
    try {
      if (!found.has(scope)) await loadGame(scope);
      if (found.get(scope).ruleset === "tournament") {
        add((await call("GameService/ListGames", { tournament: scope }, options)).games);
      }
    } catch (error) {
      // An old invitation that no longer works is no reason to hide the others.
      if (error.name !== "Refusal") throw error;
    }
  }

  const [{ rulesets }, second] = await Promise.all([
    call("GameService/ListRuleSets", { translateSamples: true }, { signal }),
    loadPage(),
  ]);
  pageToken = second;
  const scopes = new Set(allKeys().map((key) => key.scope));
  scopes.delete(SERVER);
  await Promise.all([...scopes].map(loadInvitation));
  await loadSummaries(games());

  return {
    rulesets,
    loadMore,
    hasMore: () => Boolean(pageToken),
    // A game outlasts the plugin that it was played by.
    rulesetOf: (name) =>
      rulesets.find((ruleset) => ruleset.name === name) ?? { title: name, turnLabel: "#" },
    games,
    refresh,
    summaryOf: (id) => summaries.get(id),
  };
}
