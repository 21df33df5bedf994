// Gathers the games that any of this browser's tokens open, and the public ones.

import { call } from "../core/api.js";
import { allKeys, noteTournaments, SERVER, tokenFor } from "../core/keyring.js";

const PAGE_SIZE = 60;

export async function openShelf(signal) {
  const found = new Map();
  const add = (games = []) => {
    noteTournaments(games);
    for (const game of games) found.set(game.id, game);
  };
  let pageToken;

  async function loadMore() {
    const request = { pageSize: PAGE_SIZE, pageToken };
    const page = await call("GameService/ListGames", request, { token: tokenFor(SERVER), signal });
    add(page.games);
    pageToken = page.nextPageToken;
  }

  async function loadInvitation(scope) {
    const options = { token: tokenFor(scope), signal };
    try {
      if (!found.has(scope)) add([(await call("GameService/GetGame", { game: scope }, options)).game]);
      if (found.get(scope).ruleset === "tournament") {
        add((await call("GameService/ListGames", { tournament: scope }, options)).games);
      }
    } catch (error) {
      // An old invitation that no longer works is no reason to hide the others.
      if (error.name !== "Refusal") throw error;
    }
  }

  const [{ rulesets }] = await Promise.all([
    call("GameService/ListRuleSets", {}, { signal }),
    loadMore(),
  ]);
  const scopes = new Set(allKeys().map((key) => key.scope));
  scopes.delete(SERVER);
  await Promise.all([...scopes].map(loadInvitation));

  return {
    rulesets,
    loadMore,
    hasMore: () => Boolean(pageToken),
    // A game outlasts the plugin that it was played by.
    rulesetOf: (name) =>
      rulesets.find((ruleset) => ruleset.name === name) ?? { title: name, turnLabel: "#" },
    games: () =>
      [...found.values()]
        .filter((game) => game.ruleset !== "tournament")
        .sort((a, b) => new Date(b.updated) - new Date(a.updated)),
  };
}
