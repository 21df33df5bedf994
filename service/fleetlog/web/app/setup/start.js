// Makes a game, seats its players and opens it.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { keep, keepInvitations, pick } from "../core/keyring.js";
import { go } from "../core/router.js";

/**
 * @typedef {object} Seating
 * @property {"bot" | "friend" | "here"} opponent "here" puts every seat on this device.
 * @property {number} [side] The place of the visitor's seat in the scenario's list.
 * @property {boolean} [open] Whether anyone may watch.
 */

// A second try after a lost reply reuses the id, and so finds the game that the first one made.
const unanswered = new Map();

/**
 * @param {import("./host.js").Host} host
 * @param {string} scenario JSON or TOML.
 * @param {Seating} seating
 */
export async function startGame(host, scenario, { opponent, side = 0, open = false }) {
  const options = { token: await host.token(), signal: host.signal };
  const attempt = JSON.stringify([scenario, opponent, side, open]);
  if (!unanswered.has(attempt)) unanswered.set(attempt, randomId());
  const request = { commandId: unanswered.get(attempt), scenario, public: open };
  const { game, tokens } = await call("GameService/CreateGame", request, options);

  const own = game.seats[side] ?? game.seats[0];
  const others = game.seats.filter((seat) => seat !== own);
  const keyOf = (seat) => ({ token: tokens.seats[seat], scope: game.id, role: "seat", seat });
  for (const seat of others) {
    if (opponent === "bot") await call("BotService/SeatBot", { game: game.id, seat }, options);
    if (opponent === "here") keep(keyOf(seat));
  }
  keep(keyOf(own));
  pick(keyOf(own));
  const guests = opponent === "bot" ? [] : others;
  const seats = Object.fromEntries(guests.map((seat) => [seat, tokens.seats[seat]]));
  keepInvitations(game.id, { ...tokens, seats });
  unanswered.delete(attempt);
  go(opponent === "friend" ? ["new", "invite", game.id] : ["game", game.id]);
}
