// The commands that every game has, each offered only while the server lists it.

import { consequences } from "../amend/index.js";
import { h } from "../core/dom.js";
import { invitationsTo } from "../core/keyring.js";
import { go, href } from "../core/router.js";
import { deleteItem } from "../deletion/questions.js";
import { downloadDialog } from "../game/download.js";
import { isLeagueSeat } from "../league/opponent.js";
import { managesGame } from "../setup/invite.js";
import { field, iconButton } from "../ui/controls.js";
import { formDialog, menuDialog, openDialog } from "../ui/dialog.js";
import { report } from "../ui/notices.js";
import { shareCard } from "../ui/share.js";
import { t } from "./words.js";

const IN_MENU = { note: "edit", pause: "pause", resume: "play", finish: "check", concede: "flag" };
const KINDS = { concede: "danger" };
const ELSEWHERE = ["accept", "decline", "withdraw", "undo", "redo", "salt", "dispute", "ruling"];
const ON_THE_CLOCK = ["claim_time", "press_clock", "give_time"];

export const isCommon = ({ name }) =>
  name in IN_MENU || [...ELSEWHERE, ...ON_THE_CLOCK].includes(name);

export const listed = (game, name) => game.actions.find((action) => action.name === name);

export function toolbar(game) {
  const tool = (name) => {
    const label = game.description.commandLabel(name);
    const element = iconButton(name, label, () => confirmCommand(game, listed(game, name)));
    game.subscribe(() => (element.disabled = !listed(game, name)));
    return element;
  };
  const more = iconButton("more", t("more"), () => menu(game));
  return h("div.row.nowrap.tools", game.you && ["undo", "redo"].map(tool), more);
}

async function menu(game) {
  const manages = game.live && (await managesGame(game.id));
  const mayInvite = invitationsTo(game.id) || manages;
  await game.whenListed();
  const command = ([name, icon]) => {
    const action = game.lastListed.find((each) => each.name === name);
    const choose = () => confirmCommand(game, action);
    const label = game.description.commandLabel(name);
    return action && { label, icon, kind: KINDS[name], action: choose };
  };
  menuDialog(t("game"), [
    mayInvite && {
      label: t("invite"),
      icon: "share",
      action: () => go(["new", "invite", game.id]),
    },
    game.seat && { label: t("ownLink"), icon: "user", action: () => showOwnLink(game) },
    { label: t("openReplay"), icon: "clock", action: () => go(["replay", game.id]) },
    { label: t("download"), icon: "download", action: () => downloadDialog(game.id, game.token) },
    ...Object.entries(IN_MENU).map(command),
    manages && deleteItem(game.info),
  ]);
}

async function showOwnLink({ id, token, seat }) {
  const link = await shareCard(href(["game", id], { token }));
  const hint = isLeagueSeat({ token, seat }) ? "leagueLinkHint" : "ownLinkHint";
  openDialog(t("ownLink"), h("p", t(hint, { seat })), link);
}

/** Says what the command means, and asks for any words that go with it. */
export function confirmCommand(game, { name, fields, choices }) {
  if (name === "note") return askForNote(game);
  const after = game.seq;
  const needsReason = choices.some((choice) => choice.field === "reason");
  const reason = h("input", { name: "reason", required: needsReason, autocomplete: "off" });
  const submit = async (words) => {
    // The banner shows it while it waits, and a dialog would hide that.
    dialog.close();
    await game.play({ [name]: { ...fields, ...words } }, { after }).catch(report);
  };
  const title = game.description.commandLabel(name);
  const dialog = formDialog(
    { title, confirm: t(`${name}.confirm`), kind: KINDS[name], submit },
    h("p", t(`${name}.${game.seat ? "hint" : "judge"}`, fields)),
    ["undo", "redo"].includes(name) && consequences(game, { [name]: fields }),
    "reason" in fields && field(t(needsReason ? "reason" : "reasonIfAny"), reason),
  );
  // Otherwise a phone opens its keyboard for words that need not be given.
  if (!needsReason && !KINDS[name]) dialog.querySelector(".primary").focus();
}

function askForNote(game) {
  const text = h("textarea", { name: "text", rows: 3, required: true });
  const title = game.description.commandLabel("note");
  formDialog(
    { title, confirm: t("note.confirm"), submit: (note) => game.play({ note }) },
    field(t("note.hint"), text),
  );
}
