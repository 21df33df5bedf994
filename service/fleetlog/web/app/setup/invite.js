// Links and QR codes for the seats, the judge and spectators.

import { call, everyPage } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { invitationsTo, keepInvitations, keysFor, SERVER, tokenFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { summarise } from "../game/summaries.js";
import { button, chips, linkButton } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { shareCard } from "../ui/share.js";
import { t } from "./words.js";

/** @returns {Promise<boolean>} Whether this browser may issue the game's tokens. */
export async function managesGame(game, { signal } = {}) {
  const token = tokenFor(SERVER);
  return Boolean(token && (await summarise([game], { token, signal }))[0]?.manages);
}

/** @returns {Promise<?HTMLElement>} Null unless this browser started the game, or manages it. */
export async function invitations(game, options) {
  const manages = await managesGame(game, options);
  if (!manages && !invitationsTo(game)) return null;
  const guests = await guestsOf(game, manages, options);
  const card = h("div.stack");
  let wanted;
  const show = async (place) => {
    wanted = place;
    // One guest's link must never stand under another's name.
    fill(card);
    const { hint, section, role, seat, own, isBot } = guests[place];
    const token = keptToken(game, role, seat) ?? own;
    const route = href([section, game], { token });
    const link = token ? await shareCard(route, options) : h("p.notice.info", t("noLink"));
    const renew = () => issue(game, role, seat, options).then(() => show(place));
    const buttons = [
      manages && button(t("newLink"), renew, { kind: token ? undefined : "primary" }),
      token && seat && !own && linkButton(t("playHere"), route),
    ];
    const effect = isBot ? t("botLeaves") : token && t("newLinkHint");
    const more = [h("div.row", buttons), manages && effect && h("small.muted", effect)];
    if (wanted === place) fill(card, h("p", hint), link, more);
  };
  const first = guests.findIndex(({ own, isBot }) => !own && !isBot);
  await show(first);
  const choices = guests.map(({ label }, place) => [place, label]);
  const onchange = (place) => show(place).catch(report);
  return h("div.stack", chips(t("linkFor"), choices, { value: first, onchange }), card);
}

async function guestsOf(game, manages, { signal }) {
  const options = { token: tokenFor(manages ? SERVER : game), signal };
  const [{ game: info }, [{ bots = [] } = {}]] = await Promise.all([
    call("GameService/GetGame", { game }, options),
    summarise([game], options),
  ]);
  const player = (seat) => {
    const own = keysFor(game).find((key) => key.seat === seat)?.token;
    const isBot = bots.includes(seat);
    const label = own ? t("ownSeat", { seat }) : isBot ? t("botsSeat", { seat }) : seat;
    return { label, hint: t("invite.seat", { seat }), section: "game", role: "seat", seat, own, isBot };
  };
  return [
    ...(info.seats ?? []).map(player),
    { label: t("judge"), hint: t("invite.judge"), section: "replay", role: "judge" },
    { label: t("spectators"), hint: t("invite.spectators"), section: "game", role: "spectator" },
  ].filter(({ role, seat, own }) => manages || own || keptToken(game, role, seat));
}

function keptToken(game, role, seat) {
  const { seats = {}, ...others } = invitationsTo(game) ?? {};
  return seat ? new Map(Object.entries(seats)).get(seat) : others[role];
}

async function issue(game, role, seat, { signal }) {
  const request = { commandId: randomId(), role: `ROLE_${role.toUpperCase()}`, game, seat };
  const options = { token: tokenFor(SERVER), signal };
  const { token } = await call("AccessService/IssueToken", request, options);
  if (seat) await unseatBot(game, seat, options);
  const tokens = invitationsTo(game) ?? {};
  const issued = seat ? { seats: { ...tokens.seats, [seat]: token } } : { [role]: token };
  keepInvitations(game, { ...tokens, ...issued });
}

async function unseatBot(game, seat, options) {
  const held = await everyPage("AccessService/ListTokens", "credentials", { game }, options);
  const bots = held.filter((each) => each.seat === seat && each.id.startsWith("bot-"));
  for (const { id } of bots) await call("AccessService/RevokeToken", { id }, options);
}
