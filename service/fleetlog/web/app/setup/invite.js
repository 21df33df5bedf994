// Links and QR codes for the other seats, the judge and spectators. The server shows a game's
// tokens once, so the browser that started the game keeps them.

import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { kept } from "../core/storage.js";
import { chips } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { shareCard } from "../ui/share.js";
import { t } from "./words.js";

const keyOf = (game) => `invitations.${game}`;

/** @param {object} tokens A `fleetlog.v1.GameTokens`. */
export const rememberInvitations = (game, tokens) => kept.set(keyOf(game), tokens);

export const canInvite = (game) => kept.get(keyOf(game)) !== null;

/** @returns {Promise<?HTMLElement>} Null unless this browser started the game. */
export async function invitations(game, options) {
  if (!canInvite(game)) return null;
  const { seats = {}, judge, spectator } = kept.get(keyOf(game));
  const guests = [
    ...Object.entries(seats).map(([seat, token]) => ({
      label: seat,
      hint: t("invite.seat", { seat }),
      route: href(["game", game], { token }),
    })),
    {
      label: t("judge"),
      hint: t("invite.judge"),
      route: href(["replay", game], { token: judge }),
    },
    {
      label: t("spectators"),
      hint: t("invite.spectators"),
      route: href(["game", game], { token: spectator }),
    },
  ];
  const card = h("div.stack");
  let wanted;
  const show = async (place) => {
    wanted = place;
    // One guest's link must never stand under another's name.
    fill(card);
    const link = await shareCard(guests[place].route, options);
    if (wanted === place) fill(card, h("p", guests[place].hint), link);
  };
  await show(0);
  const choices = guests.map(({ label }, place) => [place, label]);
  const onchange = (place) => show(place).catch(report);
  return h("div.stack", chips(t("linkFor"), choices, { value: 0, onchange }), card);
}
