// The tokens that this browser holds. A token's scope is the id of the game or tournament that it
// opens, SERVER or LEAGUE. A scope may have several, such as both seats, and each tab picks its own.

import { call } from "./api.js";
import { kept, thisTab } from "./storage.js";

export const SERVER = "";
/** The scope of a league's player, whose token plays all their seats. */
export const LEAGUE = "/league";

/**
 * @typedef {object} Key
 * @property {string} token
 * @property {string} scope
 * @property {string} [role] As in "judge". Absent until the server has been asked.
 * @property {string} [seat] A seat's name, or a player's id.
 */

/** Fires "keep", "recover", and "signout" with the scope as its detail. */
export const changes = new EventTarget();

/** @returns {Key[]} Newest first. */
export const allKeys = () => kept.get("keys", []);

/** @returns {Key[]} This tab's pick first. */
export function keysFor(scope) {
  const picked = thisTab.get(`key.${scope}`);
  const keys = allKeys().filter((key) => key.scope === scope);
  return keys.sort((a, b) => (b.token === picked) - (a.token === picked));
}

/**
 * This tab's key to a game or tournament: its own, its tournament's, the server-wide one, or a
 * league player's.
 * @param {{ judging?: boolean }} [how] Prefers a judge's. An organiser's laptop may hold a seat too.
 * @returns {Key | undefined}
 */
export function keyFor(scope, { judging } = {}) {
  const wider = scope === SERVER ? [] : [kept.get("tournaments", {})[scope], SERVER, LEAGUE];
  const keys = [scope, ...wider].flatMap(keysFor);
  // A spectator's link, opened to see what it shows, must not cost a player their seat.
  const seat = keys[0]?.role === "spectator" && keys.find((key) => key.seat);
  return (judging && keys.find((key) => isJudge(key.role))) || seat || keys[0];
}

export const tokenFor = (scope, how) => keyFor(scope, how)?.token ?? null;

/** @returns {Key | undefined} The key of the league's player that this tab is. */
export const playerKey = () => keysFor(LEAGUE)[0];

/** Notes the ids of games that are the league player's, whose key then goes before a server-wide one. */
export const noteLeagueGames = (ids) => noteTournaments(ids.map((id) => ({ id, tournament: LEAGUE })));

export const isJudge = (role) => role === "judge" || role === "admin";

/** Notes which tournaments these `fleetlog.v1.Game`s are in, so that a slip opens them. */
export function noteTournaments(games) {
  const known = kept.get("tournaments", {});
  const news = games.filter((game) => game?.tournament && !known[game.id]);
  for (const game of news) known[game.id] = game.tournament;
  if (news.length) kept.set("tournaments", known);
}

/** @param {Key} key */
export function keep(key) {
  kept.set("keys", [key, ...allKeys().filter(({ token }) => token !== key.token)]);
  changes.dispatchEvent(new Event("keep"));
}

/** Makes this tab use a key that is already kept. */
export const pick = ({ scope, token }) => thisTab.set(`key.${scope}`, token);

export function forget(token) {
  kept.set("keys", allKeys().filter((key) => key.token !== token));
}

// The server shows a game's tokens once, so the browser that started the game keeps them to share.

const allInvitations = () => kept.get("invitations", {});

/** @returns {object | undefined} A `fleetlog.v1.GameTokens`. */
export const invitationsTo = (game) => new Map(Object.entries(allInvitations())).get(game);

export function keepInvitations(game, tokens) {
  kept.set("invitations", { ...allInvitations(), [game]: tokens });
}

/** Forgets a scope's keys, and the invitations that went with them: for SERVER, all of them. */
export function signOut(scope) {
  for (const { token } of keysFor(scope)) forget(token);
  thisTab.remove(`key.${scope}`);
  const others = Object.entries(allInvitations()).filter(([game]) => game !== scope);
  kept.set("invitations", scope === SERVER ? {} : Object.fromEntries(others));
  changes.dispatchEvent(new CustomEvent("signout", { detail: scope }));
}

/** As in "judge" for "ROLE_JUDGE". */
export const roleName = (role) => role?.replace("ROLE_", "").toLowerCase();

/**
 * Keeps a token at once, and then asks the server what it is for.
 * @returns {Promise<Key>}
 * @throws {Refusal} If the server does not know it, in which case it is not kept.
 */
export async function adopt(token, scope) {
  let key = allKeys().find((each) => each.token === token) ?? { token, scope };
  keep(key);
  pick(key);
  try {
    const { credential } = await call("AccessService/WhoAmI", {}, { token });
    const { league, game = league ? LEAGUE : SERVER, role, seat } = credential;
    key = { token, scope: game, role: roleName(role), seat };
    // A link to a table carries the token of its tournament.
    if (scope !== SERVER && game !== scope) noteTournaments([{ id: scope, tournament: game }]);
    keep(key);
    pick(key);
  } catch (error) {
    if (error.retry) return key;
    forget(token);
    throw error;
  }
  return key;
}
