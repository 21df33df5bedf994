// A league's players, as the server tells of them.

import { call, everyPage } from "../core/api.js";
import { forget, playerKey } from "../core/keyring.js";
import { language } from "../core/i18n.js";
import { href } from "../core/router.js";

/** @import { CallOptions } from "../core/api.js" */

/**
 * @typedef {object} Player A `fleetlog.v1.LeaguePlayer`.
 * @property {string} id
 * @property {string} [name]
 * @property {{ id: string, revoked?: string, expires?: string }} [credential]
 */

const MOST_IDS = 500;

/** @type {(method: string, request: object, options: CallOptions) => Promise<{ player: Player, token?: string }>} */
export const askLeague = (method, request, options) =>
  call(`LeagueService/${method}`, request, options);

/** @param {Player} player */
export const nameOf = ({ id, name }) => name || id;

/** @param {string} token A player's. */
export const signInRoute = (token) => href([], { token });

/**
 * @param {CallOptions} options
 * @returns {Promise<Player[]>} The whole league, by name.
 */
export async function allPlayers(options) {
  /** @type {Player[]} */
  const players = await everyPage("LeagueService/ListLeaguePlayers", "players", {}, options);
  return players.sort((a, b) => nameOf(a).localeCompare(nameOf(b), language()));
}

/**
 * @param {(string | undefined)[]} ids
 * @param {CallOptions} options
 * @returns {Promise<(id?: string) => string>} Gives the name of any of them, or else the id.
 */
export async function namesOf(ids, options) {
  const wanted = [...new Set(ids.filter(Boolean))].slice(0, MOST_IDS);
  /** @type {{ players?: Player[] }} */
  const { players = [] } = wanted.length
    ? await call("LeagueService/ListLeaguePlayers", { players: wanted }, options)
    : {};
  const names = new Map(players.map((player) => [player.id, nameOf(player)]));
  return (id = "") => names.get(id) ?? id;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<?{ player: Player, token: string }>} The league's player that this tab is.
 * @throws {import("../core/refusal.js").Refusal} If their token no longer works. It is forgotten.
 */
export async function signedInPlayer(signal) {
  const token = playerKey()?.token;
  if (!token) return null;
  try {
    return { ...(await askLeague("GetLeaguePlayer", {}, { token, signal })), token };
  } catch (error) {
    if (isLockedOut(error)) forget(token);
    throw error;
  }
}

/** @param {unknown} error */
export const isLockedOut = (error) =>
  error instanceof Error && "code" in error && error.code === "unauthenticated";
