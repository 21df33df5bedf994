// #/league: an organiser's players, and the links that sign them in.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { playerKey } from "../core/keyring.js";
import { href } from "../core/router.js";
import { findHost, howToGetIn } from "../setup/host.js";
import { button, form, iconButton, submitButton } from "../ui/controls.js";
import { askFirst, menuDialog } from "../ui/dialog.js";
import { badge, emptyState, notice } from "../ui/notices.js";
import { allPlayers, askLeague, nameOf } from "./calls.js";
import { nameActions, nameField, showLink } from "./dialogs.js";
import { t } from "./words.js";

/** @import { Player } from "./calls.js" */
/** @typedef {{ token: string, signal: AbortSignal }} Options */

/** @param {import("../core/router.js").Page} page */
export async function show({ root, signal, setTitle }) {
  setTitle(t("league"));
  root.classList.add("narrow");
  const host = await findHost(signal);
  if (!host && playerKey()) return location.replace(href([]));
  const heading = h("div.stack.tight", h("h1", t("league")), h("p.muted", t("pitch")));
  if (!host) return void fill(root, heading, notice("info", t("organisersOnly")), howToGetIn());

  const options = { token: await host.token(), signal };
  const list = h("section.card");
  const redraw = async () => {
    const rows = (await allPlayers(options)).map((player) => playerRow(player, options, redraw));
    const none = emptyState("user", t("noPlayers"), h("p", t("noPlayersHint")));
    fill(list, rows.length ? h("ul.plain.stack", rows) : none);
  };
  await redraw();
  fill(root, heading, h("section.card", newPlayerForm(options, redraw)), list);
}

/** @type {(options: Options, redraw: () => Promise<void>) => HTMLElement} */
function newPlayerForm(options, redraw) {
  // An id cannot be erased, so it says nothing of the name. A second try finds the first's player.
  let player = shortId();
  const add = async (/** @type {{ name: string }} */ { name }) => {
    const made = await askLeague("RegisterPlayer", { player, name }, options);
    player = shortId();
    element.reset();
    await redraw();
    await handOver(made, options);
  };
  const send = h("div.row", submitButton(t("add"), { icon: "plus" }));
  const element = /** @type {HTMLFormElement} */ (form(add, nameField(), send));
  return element;
}

const shortId = () => `p-${randomId().slice(0, 8)}`;

/** @type {(answer: { player: Player, token?: string }, options: Options) => Promise<void>} */
const handOver = ({ player, token = "" }, { signal }) =>
  showLink({ player, token }, t("handOver"), signal);

/** @type {(player: Player, options: Options, redraw: () => Promise<void>) => HTMLElement} */
function playerRow(player, options, redraw) {
  const [name, trouble] = [nameOf(player), troubleOf(player)];
  const replace = (/** @type {string} */ hint) => {
    const request = { player: player.id, commandId: randomId() };
    const submit = async () => {
      const made = await askLeague("ReplacePlayerToken", request, options);
      await redraw();
      await handOver(made, options);
    };
    askFirst(t("newLink"), hint, submit);
  };
  const showOrReplace = async () => {
    const found = await askLeague("GetLeaguePlayer", { player: player.id }, options);
    if (found.token) return handOver(found, options);
    replace(t(troubleOf(found.player) ? "linkIsDead" : "linkIsOthers", { name }));
  };
  const revoke = () =>
    call("AccessService/RevokeToken", { id: player.credential?.id }, options).then(redraw);
  const more = () =>
    menuDialog(name, [
      { label: t("newLink"), icon: "redo", action: () => replace(t("newLinkHint", { name })) },
      ...nameActions(player, options, redraw),
      !trouble && {
        label: t("revoke"),
        icon: "flag",
        action: () => askFirst(t("revoke"), t("revokeHint", { name }), revoke, "danger"),
      },
    ]);
  return h(
    "li.row.nowrap",
    h("span.grow", h("strong", name), " ", trouble && badge(t(trouble), "warn")),
    button(t("link"), showOrReplace, { icon: "share", class: "small" }),
    iconButton("more", t("moreAbout", { name }), more, { kind: "quiet" }),
  );
}

/** @param {Player} player */
function troubleOf({ credential }) {
  if (!credential || credential.revoked) return "revoked";
  return credential.expires && new Date(credential.expires) <= new Date() ? "expired" : null;
}
