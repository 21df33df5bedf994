// An invitation: a game that waits for its players' forces.

import { call } from "../core/api.js";
import { tokenFor } from "../core/keyring.js";

/**
 * @typedef {object} Invitation A `fleetlog.v1.Invitation`.
 * @property {string} game
 * @property {string} status
 * @property {string} ruleset
 * @property {string} [title]
 * @property {string} table
 * @property {string} [pointsLimit]
 * @property {{ seat: string, ready?: boolean, points?: string, forceName?: string, player?: string }[]} sides
 * @property {string} [you]
 * @property {boolean} [public]
 * @property {{ challenger: string, opponent?: string, open?: boolean, created: string }} [challenge]
 */

/** @param {Invitation} invitation */
export const isOpen = ({ status }) => status === "STATUS_OPEN";

/**
 * @param {string} method Of InvitationService.
 * @param {{ game: string } & Record<string, unknown>} request
 * @param {{ signal: AbortSignal, token?: ?string }} options
 * @returns {Promise<Invitation>}
 */
export async function ask(method, request, { signal, token = tokenFor(request.game) }) {
  return (await call(`InvitationService/${method}`, request, { token, signal })).invitation;
}
