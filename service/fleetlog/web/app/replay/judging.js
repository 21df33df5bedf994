// What a judge can do to a game. Each is a dialog that ends in one command.

import { h } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { seqOf, stands } from "../game/log.js";
import { chips, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { notice, toast } from "../ui/notices.js";
import { correctableIn, correctionEditor, correctionList } from "./correction-form.js";
import { t } from "./judge-words.js";
import { hasEvent } from "./log.js";

const reasonField = () =>
  field(t("reason"), h("textarea", { name: "reason", rows: 2, required: true }), t("reasonHint"));

/** `game` is the followed game of game/index.js, and `send` plays a command in it. */
export async function askForRuling(game, entry, likely, send) {
  const correctable = await correctableIn(game, { likely });
  const corrections = correctionList(correctable, t("addCorrection"), t("correctionsHint"));
  const complaints = (game.situation.disputes ?? []).filter((each) => (each.entry ?? 0) === entry);
  const verdicts = ["upheld", "overturned"].map((verdict) => [verdict, t(verdict)]);
  const submit = ({ verdict, reason }) =>
    send({ ruling: { entry, verdict, reason, corrections: corrections.read() } });
  formDialog(
    { title: t("rulingOn", { seq: entry }), confirm: t("giveRuling"), submit },
    complaints.map(({ seat, text }) => notice("warn", h("p", h("b", seat), ": ", text))),
    chips(t("verdict"), verdicts, { name: "verdict", required: true }),
    reasonField(),
    corrections.element,
  );
}

export async function askForCorrection(game, likely, send) {
  const correctable = await correctableIn(game, { likely });
  if (correctable.forms.length === 0) return toast(t("nothingToCorrect"), "warn");
  const editor = correctionEditor(correctable);
  const submit = ({ reason }) => send({ correct: { ...editor.read(), reason } });
  formDialog(
    { title: t("correctTitle"), confirm: t("correct"), submit },
    h("p.muted", t("correctionsHint")),
    editor.element,
    reasonField(),
  );
}

/** @param {"pause" | "resume" | "redo"} order */
export function askForOrder(order, send) {
  const submit = ({ reason }) => send({ [order]: { reason } });
  formDialog(
    { title: t(order), confirm: t(order), submit },
    h("p.muted", t(`${order}Hint`)),
    reasonField(),
  );
}

const isEnding = (logged) => hasEvent(logged, "conceded", "finish_agreed", "finish_ruled");
const isRoot = (logged) => hasEvent(logged, "game_created", "forked");

/** Whether an undo could remove this entry. A fork cannot undo into its parent's. */
export function canUndo(logged, entries) {
  const isPast = entries.slice(seqOf(logged)).some(isRoot);
  return !isPast && !logged.undone && (stands(logged) || isEnding(logged));
}

/** Offers to undo an entry and all that has happened since, as far as the judge has seen it. */
export function askToUndo(seq, entries, send) {
  const to = entries.slice(0, seq).findLastIndex((logged) => stands(logged) || isRoot(logged));
  const later = () => entries.slice(seq + 1).filter(stands).length;
  const count = later();
  const submit = ({ reason }) => {
    if (later() !== count) throw new Refusal({ code: "conflict", message: t("movedOn") });
    return send({ undo: { to, reason } }, { guarded: true });
  };
  formDialog(
    { title: t("undoTitle", { seq }), confirm: t("undo"), kind: "danger", submit },
    h("p", t("undoHint", { to })),
    count > 0 && notice("warn", t("undoTakes", { count })),
    reasonField(),
  );
}
