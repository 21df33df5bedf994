// What the app asks before it deletes a game or erases a name.

import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { SERVER, tokenFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { button, checkbox, iconButton } from "../ui/controls.js";
import { askFirst, formDialog } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { t } from "./words.js";

/** @typedef {{ id: string, parent?: string, tournament?: string, seats?: string[] }} Game */

/** Only a token for the whole server can manage anything, whichever this page plays with. */
const asManager = () => ({ token: tokenFor(SERVER) });

/** @param {Game} game */
const labelFor = ({ parent, seats }) =>
  t(`delete.${parent ? "fork" : seats ? "game" : "tournament"}`);

/**
 * For the menu of a game's manager. A tournament's game is not deleted by itself.
 * @param {Game} game
 */
export function deleteItem(game) {
  const action = () => askToDelete(game.id);
  return !game.tournament && { label: labelFor(game), icon: "bin", kind: "danger", action };
}

/**
 * The same, for a row of buttons.
 * @param {Game} game
 */
export function deleteButton(game) {
  const item = deleteItem(game);
  return item && iconButton(item.icon, item.label, item.action, { "data-key": "delete" });
}

/**
 * For a tournament's settings.
 * @param {string} id
 */
export function deleteCard(id) {
  const look = { icon: "bin", kind: "danger" };
  return h(
    "section.card.stack",
    h("h2", t("deleting")),
    h("p.muted", t("tournamentHint")),
    h("div.row", button(t("delete.tournament"), () => askToDelete(id), look)),
  );
}

/** @param {string} id */
async function askToDelete(id) {
  const preview = await call("DeletionService/PreviewDeletion", { game: id }, asManager());
  const { game, games = 0, forks = 0 } = preview;
  const warnings = [
    !game.finished && t("unfinished"),
    games > 0 && t("games", { count: games }),
    forks > 0 && t("forks", { count: forks }),
  ].filter(Boolean);
  const submit = async () => {
    const page = location.hash;
    await call("DeletionService/DeleteGame", { game: id }, asManager());
    // The page's own watch may have led there already.
    if (location.hash === page) location.replace(href(["deleted", id]));
  };
  formDialog(
    { title: labelFor(game), confirm: labelFor(game), kind: "danger", submit },
    h("p", t("forGood", { title: titleOf(game) })),
    warnings.length > 0 && notice("warn", warnings.join(" ")),
    h("p.muted", t("keepACopy")),
  );
}

/** @param {string} id A credential's. */
export const eraseName = (id) => call("DeletionService/EraseTokenName", { id }, asManager());

/**
 * @param {{ id: string, name?: string }} judge
 * @param {() => unknown} onErased
 */
export function eraseNameButton({ id, name }, onErased) {
  const erase = () => eraseName(id).then(onErased);
  const ask = () => askFirst(t("eraseName"), t("eraseNameHint", { name }), erase, "danger");
  return name && button(t("eraseName"), ask, { class: "small" });
}

/** For a form that takes a judge off the list, and so out of that button's reach. */
export const eraseNameCheckbox = () => checkbox(t("eraseNameToo"), { name: "erase" });
