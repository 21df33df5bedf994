// On a game's page: whom the league's player is up against.

import { fill, h } from "../core/dom.js";
import { playerKey } from "../core/keyring.js";
import { href } from "../core/router.js";
import { linkButton } from "../ui/controls.js";
import { namesOf } from "./calls.js";
import { t } from "./words.js";

/** @import { FollowedGame } from "../game/index.js" */

/** @param {Pick<FollowedGame, "token" | "seat">} game */
export const isLeagueSeat = ({ token, seat }) => Boolean(seat) && token === playerKey()?.token;

/** @param {FollowedGame} game */
const opponentOf = ({ summary, seat }) =>
  Object.entries(summary?.players ?? {}).find(([other]) => other !== seat)?.[1];

/** @param {FollowedGame} game */
export function opponentName(game) {
  const id = isLeagueSeat(game) && opponentOf(game);
  if (!id) return null;
  const line = h("span.muted");
  // The game can be played without it.
  namesOf([id], { token: game.token }).then(
    (names) => fill(line, t("against", { name: names(id) })),
    () => line.remove(),
  );
  return line;
}

/**
 * In place of a rematch, which would start without the other player's consent.
 * @param {FollowedGame} game
 */
export function challengeAgain(game) {
  const route = href(["challenge", game.info.ruleset], { opponent: opponentOf(game) });
  return linkButton(t("again"), route, { kind: "primary", icon: "redo" });
}
