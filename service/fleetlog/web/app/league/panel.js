// On Home: who the league's player is, and the challenges that wait.

import { call, everyPage } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { noteLeagueGames } from "../core/keyring.js";
import { href, refresh } from "../core/router.js";
import { keepFresh } from "../game/summaries.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { menuDialog } from "../ui/dialog.js";
import { emblem } from "../ui/emblem.js";
import { badge, report, toast } from "../ui/notices.js";
import { isLockedOut, nameOf, namesOf, signedInPlayer } from "./calls.js";
import { nameActions, showLink } from "./dialogs.js";
import { t } from "./words.js";

/** @import { Invitation } from "../invitation/calls.js" */
/** @typedef {{ token: string, signal: AbortSignal }} Options */

const REFRESH_MS = 5000;

/**
 * It keeps itself fresh. Await it before any other use of the player's token, which it forgets if
 * that no longer works.
 * @param {AbortSignal} signal
 * @returns {Promise<?HTMLElement>} Null unless this tab is a league's player.
 */
export async function leaguePanel(signal) {
  const panel = h("section.stack", { "aria-label": t("league") });
  let drawn = "";
  const draw = async () => {
    const holder = await signedInPlayer(signal).catch(tellIfLockedOut);
    if (!holder) return;
    const options = { token: holder.token, signal };
    const challenges = await waiting(options);
    const names = await namesOf(challenges.flatMap(playersOf), options);
    // Needless drawing can swallow a tap.
    const latest = JSON.stringify([holder, challenges, challenges.flatMap(playersOf).map(names)]);
    if (latest === drawn) return;
    drawn = latest;
    const cards = challenges.map((each) => card(each, holder.player.id, names, options, draw));
    fill(
      panel,
      playerCard(holder, signal, draw),
      cards.length > 0 && [h("h2", t("challenges")), h("ul.grid.plain", cards)],
    );
  };
  await draw();
  if (!drawn) return null;
  keepFresh(draw, { ms: REFRESH_MS, signal }).catch(report);
  return panel;
}

/** @param {unknown} error */
function tellIfLockedOut(error) {
  if (!isLockedOut(error)) throw error;
  toast(t("lockedOut"), "warn", { lasting: true });
  refresh();
  return null;
}

/** @type {(options: Options) => Promise<Invitation[]>} */
async function waiting(options) {
  const request = { withDeclined: true };
  /** @type {Invitation[]} */
  const found = await everyPage("InvitationService/ListChallenges", "invitations", request, options);
  noteLeagueGames(found.map(({ game }) => game));
  // The player's own go before those that are open to everyone.
  return found.sort((a, b) => Number(Boolean(b.you)) - Number(Boolean(a.you)));
}

/** @param {Invitation} invitation */
const playersOf = ({ challenge }) => [challenge?.challenger, challenge?.opponent];

/** @type {(holder: { player: import("./calls.js").Player, token: string }, signal: AbortSignal, redraw: () => Promise<void>) => HTMLElement} */
function playerCard(holder, signal, redraw) {
  const { player, token } = holder;
  const name = nameOf(player);
  const more = () => menuDialog(name, nameActions(player, { token, signal }, redraw));
  return h(
    "div.card.stack.tight",
    h(
      "div.row.nowrap",
      h("h2.grow", t("playingAs", { name })),
      iconButton("more", t("yourName"), more, { kind: "quiet" }),
    ),
    h(
      "div.row",
      linkButton(t("newChallenge"), href(["challenge"]), { kind: "primary", icon: "plus" }),
      button(t("anotherPhone"), () => showLink(holder, t("anotherPhoneHint"), signal), {
        icon: "share",
      }),
    ),
  );
}

/** @type {(invitation: Invitation, me: string, names: (id?: string) => string, options: Options, redraw: () => Promise<void>) => HTMLElement} */
function card(invitation, me, names, options, redraw) {
  const { game, ruleset, title, status, sides, you, challenge } = invitation;
  const isMine = challenge?.challenger === me;
  const other = isMine ? challenge?.opponent : challenge?.challenger;
  const name = names(other);
  const heading = isMine ? (other ? "to" : "toAnyone") : you ? "from" : "openFrom";
  const about = [title, challenge && formatTime(challenge.created)].filter(Boolean).join(" · ");
  const words = (/** @type {HTMLElement} */ state) =>
    h("span.stack.tight.grow", h("strong", t(heading, { name })), h("small.muted", about), state);
  if (status === "STATUS_DECLINED") {
    const putAway = () => call("InvitationService/CancelInvitation", { game }, options).then(redraw);
    const state = h("span.row", badge(t("declined"), "warn"));
    const close = iconButton("close", t("putAway"), putAway, { kind: "quiet" });
    return h("li", h("div.card.tile", emblem(ruleset), words(state), close));
  }
  const isReady = sides.some(({ seat, ready }) => seat === you && ready);
  const task = isMine ? "bringYours" : you ? "answer" : "anyoneMay";
  const state = isReady ? badge(t("awaited")) : badge(t(task), you ? "good" : "info");
  const link = { href: href(["invitation", game]) };
  return h("li", h("a.card.tile", link, emblem(ruleset), words(h("span.row", state))));
}
