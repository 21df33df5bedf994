// What both a player and their organiser can do about the player.

import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { field } from "../ui/controls.js";
import { askFirst, formDialog, openDialog } from "../ui/dialog.js";
import { shareCard } from "../ui/share.js";
import { askLeague, nameOf, signInRoute } from "./calls.js";
import { t } from "./words.js";

/** @import { CallOptions } from "../core/api.js" */
/** @import { Player } from "./calls.js" */

const NAME_LENGTH = 64;

/** @param {string} [value] */
export function nameField(value = "") {
  const props = { name: "name", value, required: true, maxlength: NAME_LENGTH };
  return field(t("name"), h("input", { ...props, autocomplete: "off" }));
}

/**
 * @param {{ player: Player, token: string }} holder
 * @param {string} hint
 * @param {AbortSignal} signal
 */
export async function showLink({ player, token }, hint, signal) {
  const card = await shareCard(signInRoute(token), { signal });
  const expires = player.credential?.expires;
  const end = expires && h("small.muted", t("worksUntil", { time: formatTime(expires) }));
  openDialog(t("linkOf", { name: nameOf(player) }), h("p", hint), card, end);
}

/**
 * Items for `menuDialog`.
 * @param {Player} player
 * @param {CallOptions} options
 * @param {() => Promise<void>} redraw
 */
export function nameActions(player, options, redraw) {
  /** @type {(method: string, request?: object) => Promise<void>} */
  const change = (method, request) =>
    askLeague(method, { player: player.id, ...request }, options).then(redraw);
  const submit = (/** @type {{ name: string }} */ { name }) =>
    change("RenameLeaguePlayer", { name });
  const rename = () =>
    formDialog({ title: t("rename"), confirm: t("save"), submit }, nameField(player.name));
  const erase = () =>
    askFirst(t("erase"), t("eraseHint", player), () => change("EraseLeaguePlayer"), "danger");
  return [
    { label: t("rename"), icon: "edit", action: rename },
    Boolean(player.name) && { label: t("erase"), icon: "close", action: erase },
  ];
}
