// The buttons of a replay. What a visitor gets follows from their role and the server's own list.

import { mistakeButton } from "../amend/index.js";
import { h } from "../core/dom.js";
import { isJudge, roleName } from "../core/keyring.js";
import { disputeButton } from "../entries/index.js";
import { seqOf } from "../game/log.js";
import { button, iconButton } from "../ui/controls.js";
import { menuDialog, openDialog } from "../ui/dialog.js";
import { shareCard } from "../ui/share.js";
import { askToFork } from "./fork.js";
import { t } from "./judge-words.js";
import { askForCorrection, askForOrder, askForRuling, askToUndo, canUndo } from "./judging.js";
import { askToCompare, askWhatIf } from "./what-if.js";

const ORDERS = { pause: "pause", resume: "play", redo: "redo" };

export function createTools(game, viewer) {
  const judging = isJudge(roleName(game.you?.role));
  const { entries } = viewer.log;
  const subjectsOf = (seq) => entries[seq]?.subjects;
  let allowed = [];

  /** Plays a command, and moves to its entry to show what came of it. */
  async function send(command, how) {
    const entry = await game.play(command, { guarded: false, ...how });
    if (entry) viewer.select(entry.seq);
  }

  function rulingButton(seq, key) {
    const look = { kind: "primary", icon: "scales", class: "small", "data-key": `rule:${key}` };
    return judging && button(t("rule"), () => askForRuling(game, seq, subjectsOf(seq), send), look);
  }

  function forGame() {
    const correct = () => askForCorrection(game, subjectsOf(viewer.seq()), send);
    // The list is empty for a moment after each move, and the buttons should not blink.
    if (!game.busy) allowed = game.actions.map(({ name }) => name);
    const orderButton = ([order, icon]) =>
      allowed.includes(order) &&
      button(t(order), () => askForOrder(game, order, send), { icon, "data-key": order });
    return (
      judging && [
        Object.entries(ORDERS).map(orderButton),
        game.description.has("correct") &&
          button(t("correct"), correct, { icon: "edit", "data-key": "correct" }),
      ]
    );
  }

  function forEntry(logged) {
    const seq = seqOf(logged);
    const isPlay = logged.entry.action && !logged.entry.command.common;
    const small = (name, icon, action) =>
      button(t(name), action, { icon, class: "small", "data-key": name });
    const square = (name, icon, action) =>
      iconButton(icon, t(name), action, { class: "small", "data-key": name });
    return [
      viewer.isDisputed(seq) && rulingButton(seq, "entry"),
      game.seat && disputeButton(seq, (command) => game.play(command)),
      isPlay && !logged.undone && logged.entry.actor.seat === game.seat && mistakeButton(game, { seq }),
      isPlay && small("whatIf", "dice", () => askWhatIf(game, logged)),
      square("link", "share", () => showLink(seq)),
      square("more", "more", () => showMenu(logged)),
    ];
  }

  function showMenu(logged) {
    const seq = seqOf(logged);
    const item = (name, icon, action, kind) => ({ label: t(name), icon, action, kind });
    menuDialog(t("entry", { seq }), [
      item("compareTitle", "first", () => askToCompare(game, seq)),
      game.token && item("forkHere", "fork", () => askToFork(game, seq)),
      judging && item("giveRuling", "scales", () => askForRuling(game, seq, logged.subjects, send)),
      judging &&
        seq < entries.length &&
        canUndo(logged, entries) &&
        item("undoFromHere", "undo", () => askToUndo(game, seq, entries, send), "danger"),
    ]);
  }

  async function showLink(seq) {
    const card = await shareCard(viewer.linkTo(seq), { token: game.token });
    const hint = !game.info.public && h("p.muted", t("linkHint"));
    openDialog(t("linkTitle", { seq }), card, hint);
  }

  return { forGame, forEntry, rulingButton };
}
