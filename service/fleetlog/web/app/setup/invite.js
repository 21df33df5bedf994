// Links and QR codes for the other seats, the judge and spectators.

import { fill, h } from "../core/dom.js";
import { invitationsTo } from "../core/keyring.js";
import { href } from "../core/router.js";
import { chips } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { shareCard } from "../ui/share.js";
import { t } from "./words.js";

/** @returns {Promise<?HTMLElement>} Null unless this browser started the game. */
export async function invitations(game, options) {
  const tokens = invitationsTo(game);
  if (!tokens) return null;
  const { seats = {}, judge, spectator } = tokens;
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
