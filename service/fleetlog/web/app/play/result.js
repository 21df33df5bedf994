// The end of a game: who won and why, and what the players can do next.

import { mistakeButton } from "../amend/index.js";
import { seatTag } from "../boards/seats.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { keep, keyFor, pick, SERVER } from "../core/keyring.js";
import { go, href } from "../core/router.js";
import { downloadDialog } from "../game/download.js";
import { stands } from "../game/log.js";
import { challengeAgain, isLeagueSeat } from "../league/opponent.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { t } from "./words.js";

/** @import { FollowedGame } from "../game/index.js" */
/** @import { Told } from "../game/log.js" */

/** @param {FollowedGame} game */
export function resultCard(game) {
  if (!game.situation.result) return null;
  const { winner, scores = {} } = game.situation.result;
  const { seats } = game.info;
  const isOwn = winner === game.seat && game.held.length === 1;
  const verdict = !winner ? t("draw") : isOwn ? t("youWin") : t("wins", { winner });
  const tally = (/** @type {string} */ seat) => h("span", seatTag(seat, seats), " ", scores[seat] ?? 0);
  const last = game.log.findLast(stands)?.entry;
  const author = game.held.find(({ seat }) => seat === last?.actor.seat);
  return h(
    "section.card.row.result",
    icon("trophy"),
    h("div.grow", h("h2", verdict), h("p", reasonOf(game)), h("div.row", seats.map(tally))),
    game.summary?.rematch && h("p.rematch", { role: "status" }, t("rematchBegun")),
    h(
      "div.row",
      rematchButton(game),
      linkButton(t("replay"), href(["replay", game.id]), { icon: "clock" }),
      downloadButton(game),
      last && mistakeButton(author ?? game, { seq: last.seq }, { class: "" }),
    ),
  );
}

/** @param {FollowedGame} game */
export function downloadButton({ id, token }) {
  return button(t("download"), () => downloadDialog(id, token), {
    icon: "download",
    "data-key": "download",
  });
}

/** @param {FollowedGame} game */
export const mayHaveRematch = ({ info, situation }) =>
  Boolean(situation.result) && !info.tournament && !info.parent;

/**
 * The last loss in the entry that ended the game, or else what came just before the result.
 * @param {FollowedGame} game
 */
function reasonOf({ log, description }) {
  const isResult = (/** @type {Told} */ { name }) => name === "game_finished";
  /** @type {Told[]} */
  const events = log.findLast(({ entry }) => entry.events?.some(isResult))?.entry.events ?? [];
  const loss = events.findLast(({ name }) => description.emphasis(name) === "TONE_BAD");
  return (loss ?? events[events.findIndex(isResult) - 1])?.sentence;
}

/** @param {FollowedGame} game */
function rematchButton(game) {
  if (isLeagueSeat(game) && mayHaveRematch(game)) return challengeAgain(game);
  const rematch = game.summary?.rematch;
  if (!mayHaveRematch(game) || !(rematch || game.seat)) return null;
  const label = t(!rematch ? "playAgain" : game.seat ? "joinRematch" : "watchRematch");
  return button(label, () => playAgain(game), { kind: "primary", icon: "redo", "data-key": "again" });
}

/**
 * Each of this device's seats goes on to the new game.
 * @param {FollowedGame} game
 */
async function playAgain(game) {
  const { role, scope: opens = SERVER } = keyFor(game.id) ?? {};
  // Whoever needs no link to this game needs none to the next.
  if (opens === SERVER) return go(["game", game.summary?.rematch]);
  let scope;
  // The visitor's own comes last, and so is the one that the tab uses.
  for (const { token, seat } of [...game.held].reverse()) {
    const next = await call("LobbyService/PlayAgain", { game: game.id }, { token });
    const key = { token: next.token, scope: (scope = next.game), role, seat };
    keep(key);
    pick(key);
  }
  go(["game", scope]);
}
