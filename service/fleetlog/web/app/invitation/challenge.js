// What the invitation's page says and offers when it is a challenge.

import { h } from "../core/dom.js";
import { tokenFor } from "../core/keyring.js";
import { namesOf } from "../league/calls.js";
import { button } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { t } from "./words.js";

/** @import { Invitation } from "./calls.js" */

/**
 * The seat to which the visitor may bring a force: their own, or an open challenge's free one.
 * @param {Invitation} invitation
 * @param {boolean} isPlayer Whether they have come as one of the league's players.
 */
export function sideFor({ sides, you, challenge }, isPlayer) {
  const own = sides.find(({ seat }) => seat === you);
  return own ?? (isPlayer && challenge?.open ? sides.find(({ player }) => !player) : undefined);
}

/** @param {Invitation} invitation */
export const isChallenger = ({ sides, you, challenge }) =>
  sides.some(({ seat, player }) => seat === you && player && player === challenge?.challenger);

/**
 * Whether another player has accepted an open challenge before the visitor.
 * @param {Invitation} invitation
 */
export const isTaken = ({ you, challenge }) => Boolean(challenge?.open && challenge.opponent && !you);

/**
 * A reader of a public challenge who is not of its league sees the players' ids.
 * @type {(invitation: Invitation, signal: AbortSignal) => ReturnType<typeof namesOf>}
 */
export function playerNames({ game, sides }, signal) {
  const ids = sides.map(({ player }) => player);
  return namesOf(ids, { token: tokenFor(game), signal }).catch(() => namesOf([], {}));
}

/**
 * The way out that the visitor has: to withdraw their challenge, or to decline one.
 * @param {Invitation} invitation
 * @param {(method: string, request: object) => Promise<void>} change
 */
export function wayOut(invitation, change) {
  const isOwn = isChallenger(invitation);
  if (!isOwn && (!invitation.you || !invitation.challenge || invitation.challenge.open)) return null;
  const [method, word] = isOwn ? ["CancelInvitation", "takeBack"] : ["DeclineChallenge", "decline"];
  const ask = () => askFirst(t(word), t(`${word}Hint`), () => change(method, {}), "danger");
  return h("div.row", button(t(word), ask, { kind: "quiet", icon: "close" }));
}
