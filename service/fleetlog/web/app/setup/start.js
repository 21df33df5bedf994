// Makes a game, seats its players and opens it.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { keep, keepInvitations, pick } from "../core/keyring.js";
import { go } from "../core/router.js";

/**
 * @typedef {object} Seating
 * @property {"bot" | "friend" | "here"} opponent "here" puts every seat on this device.
 * @property {number} [effort] The bot's: 0 for the quick one, and 1 for the searching one.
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
export async function startGame(host, scenario, { opponent, effort = 1, side = 0, open = false }) {
  const options = { token: await host.token(), signal: host.signal };
  const attempt = JSON.stringify([scenario, opponent, side, open]);
  const request = { commandId: idOf(attempt), scenario, public: open };
  const { game, tokens } = await call("GameService/CreateGame", request, options);

  const own = game.seats[side] ?? game.seats[0];
  for (const seat of game.seats.filter((seat) => seat !== own)) {
    if (opponent === "bot") await call("BotService/SeatBot", { game: game.id, seat, effort }, options);
    if (opponent === "here") keep(keyOf(game.id, tokens, seat));
  }
  takeSeat(game.id, tokens, own, opponent === "bot" ? [] : game.seats);
  unanswered.delete(attempt);
  go(opponent === "friend" ? ["new", "invite", game.id] : ["game", game.id]);
}

/**
 * Opens a table to which each player brings a force.
 * @param {import("./host.js").Host} host
 * @param {object} table
 * @param {Seating} seating
 */
export async function inviteToTable(host, table, { side = 0, open = false }) {
  const options = { token: await host.token(), signal: host.signal };
  const attempt = JSON.stringify([table, side, open]);
  const request = { commandId: idOf(attempt), table: JSON.stringify(table), public: open };
  const { invitation, tokens } = await call("InvitationService/CreateInvitation", request, options);
  const seats = invitation.sides.map(({ seat }) => seat);
  takeSeat(invitation.game, tokens, seats[side] ?? seats[0], seats);
  unanswered.delete(attempt);
  go(["invitation", invitation.game]);
}

function idOf(attempt) {
  if (!unanswered.has(attempt)) unanswered.set(attempt, randomId());
  return unanswered.get(attempt);
}

const keyOf = (game, tokens, seat) => ({ token: tokens.seats[seat], scope: game, role: "seat", seat });

/** Keeps the visitor's own key, and the links for the other people's seats. */
function takeSeat(game, tokens, own, people) {
  keep(keyOf(game, tokens, own));
  pick(keyOf(game, tokens, own));
  const guests = people.filter((seat) => seat !== own).map((seat) => [seat, tokens.seats[seat]]);
  keepInvitations(game, { ...tokens, seats: Object.fromEntries(guests) });
}
