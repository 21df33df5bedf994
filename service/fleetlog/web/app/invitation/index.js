// #/invitation/ID: the table that the host has set, to which each player brings a force.

import { seatTag } from "../boards/seats.js";
import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h, useStyles } from "../core/dom.js";
import { invitationsTo, keyFor, LEAGUE, SERVER, tokenFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { thisTab } from "../core/storage.js";
import { persist, until } from "../core/waiting.js";
import { myForces } from "../forces/collection.js";
import { stockOf } from "../forces/picker.js";
import { pointsText } from "../forces/verdict.js";
import { DESCRIBE } from "../forms/description.js";
import { sideEditor } from "../setup/side.js";
import { button, form, linkButton, submitButton } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { badge, emptyState, notice } from "../ui/notices.js";
import { shareCard } from "../ui/share.js";
import { ask, isOpen } from "./calls.js";
import { isChallenger, isTaken, playerNames, sideFor, wayOut } from "./challenge.js";
import { tableCard } from "./table.js";
import { noteWaiting } from "./waiting.js";
import { t } from "./words.js";

await useStyles("../setup/setup.css", import.meta.url);

/** @import { Invitation } from "./calls.js" */

const POLL_MS = 2000;

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path: [, game = ""], signal, setTitle, fail }) {
  const read = () => ask("GetInvitation", { game }, { signal });
  let invitation = await read();
  const title = invitation.title || t(invitation.challenge ? "challenge" : "invitation");
  const isPlayer = keyFor(game)?.scope === LEAGUE;
  const isOver = (/** @type {Invitation} */ latest) =>
    !isOpen(latest) || (isPlayer && isTaken(latest));
  setTitle(title);
  // Home has challenges from the server.
  noteWaiting(game, isOpen(invitation) && !invitation.challenge);
  if (isOver(invitation)) return leave(root, invitation, isPlayer);

  const table = JSON.parse(invitation.table);
  const [described, stock, links] = await Promise.all([
    call(DESCRIBE, { name: invitation.ruleset }, { signal }),
    stockOf(invitation.ruleset, signal),
    guestLinks(invitation, signal),
  ]);
  const [sides, own] = [h("ul.plain.stack.tight", { "aria-live": "polite" }), h("div")];
  let names = await playerNames(invitation, signal);
  let changes = 0;
  /** @type {boolean | undefined} */
  let wasReady;

  /** @type {(method: string, request: object, token?: ?string) => Promise<void>} */
  const change = async (method, request, token) => {
    const changed = await ask(method, { game, ...request }, { signal, token });
    changes++;
    names = await playerNames(changed, signal);
    take(changed);
  };

  const bringForm = (/** @type {string} */ seat) => {
    if (!stock) return null;
    const key = `choice.${game}.${seat}`;
    const choice = thisTab.get(key) ?? { force: myForces(invitation.ruleset)[0]?.id };
    const onChange = (/** @type {object} */ changed) => thisTab.set(key, changed);
    const label = t("yourForce");
    const side = sideEditor({ label, table, seat, stock, described, choice, onChange, signal });
    const bring = async () => {
      const { force, deployment } = await side.read();
      await change("BringForce", {
        commandId: randomId(),
        force: JSON.stringify(force),
        deployment,
      });
    };
    const card = h("section.card.side-card", { "aria-label": label }, side.element);
    const word = invitation.challenge && !isChallenger(invitation) ? "accept" : "bring";
    return form(bring, card, h("div.launch", submitButton(t(word), { icon: "check" })));
  };

  const readyNotice = () => {
    const withdraw = () => change("WithdrawForce", { commandId: randomId() });
    return notice(
      "good",
      h("p", t("readyHint")),
      button(t("withdraw"), withdraw, { class: "small" }),
    );
  };

  /** @param {Invitation} latest */
  function take(latest) {
    invitation = latest;
    if (isOver(latest)) return leave(root, latest, isPlayer);
    fill(
      sides,
      latest.sides.map((side) => sideRow(side, latest, names)),
    );
    const mine = sideFor(latest, isPlayer);
    if (!mine || wasReady === Boolean(mine.ready)) return;
    wasReady = Boolean(mine.ready);
    fill(own, mine.ready ? readyNotice() : bringForm(mine.seat));
  }

  const follow = async () => {
    while (!isOver(invitation) && !signal.aborted) {
      await until([[document, "visibilitychange"]], { ms: POLL_MS, signal });
      const asked = changes;
      const latest = document.hidden ? invitation : await persist(read, signal);
      if (latest.challenge?.opponent !== invitation.challenge?.opponent) {
        names = await playerNames(latest, signal);
      }
      // An answer from before the player's own change would undo it on the screen.
      if (asked === changes && JSON.stringify(latest) !== JSON.stringify(invitation)) take(latest);
    }
  };

  const askToCancel = () => {
    const submit = () => change("CancelInvitation", {}, tokenFor(SERVER));
    const how = { title: t("cancel"), confirm: t("callOff"), kind: "danger", submit };
    formDialog(how, h("p", t("cancelHint")));
  };

  root.classList.add("narrow");
  fill(
    root,
    h("div.stack.tight", h("h1", title), h("p.muted", t("pitch"))),
    links,
    h("section.card.stack", sides, await tableCard(invitation, described, signal)),
    own,
    wayOut(invitation, change),
    links && h("div.row", button(t("cancel"), askToCancel, { kind: "quiet", icon: "close" })),
  );
  take(invitation);
  follow().catch(fail);
}

/** @type {(root: HTMLElement, invitation: Invitation, isPlayer: boolean) => void} */
function leave(root, invitation, isPlayer) {
  const { game, status, challenge } = invitation;
  const say = (/** @type {string} */ why) =>
    void fill(root, emptyState("close", t(why), linkButton(t("allGames"), href([]))));
  noteWaiting(game, false);
  if (status === "STATUS_DECLINED") return say("declined");
  if (status === "STATUS_CANCELLED") return say(challenge ? "takenBack" : "cancelled");
  if (isPlayer && isTaken(invitation)) return say("taken");
  location.replace(href(["game", game]));
}

/**
 * The other seats' links, on the device that set the table.
 * @type {(invitation: Invitation, signal: AbortSignal) => Promise<?HTMLElement[]>}
 */
async function guestLinks({ game, sides }, signal) {
  const tokens = /** @type {{ seats: Record<string, string> } | undefined} */ (invitationsTo(game));
  const card = async (/** @type {[string, string]} */ [seat, token]) => {
    const link = await shareCard(href(["invitation", game], { token }), { signal });
    const open = sides.some((side) => side.seat === seat && !side.ready);
    return h("details.card", { open }, h("summary", t("linkFor", { seat })), link);
  };
  return tokens ? Promise.all(Object.entries(tokens.seats).map(card)) : null;
}

/** @type {(side: Invitation["sides"][number], invitation: Invitation, names: (id: string) => string) => HTMLElement} */
function sideRow({ seat, ready, points, forceName, player }, { sides, you, challenge }, names) {
  const seats = sides.map((side) => side.seat);
  const force = ready && [forceName, pointsText({ points })].filter(Boolean).join(", ");
  return h(
    "li.row.spread.nowrap",
    h(
      "span.grow",
      seatTag(seat, seats),
      challenge && ` ${player ? names(player) : t("freeSeat")}`,
      seat === you && ` ${t("you")}`,
      force && h("div.muted", force),
    ),
    ready ? badge(t("ready"), "good") : badge(t("choosing")),
  );
}
