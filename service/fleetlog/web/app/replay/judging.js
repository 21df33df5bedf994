// What a judge can do to a game. Each is a dialog that ends in one command.

import {
  consequences,
  consequencesOf,
  correctableIn,
  correctionBasis,
  correctionEditor,
  correctionList,
  listConsequences,
  withPreview,
} from "../amend/index.js";
import { Basis } from "../core/basis.js";
import { fill, h } from "../core/dom.js";
import { seqOf, stands } from "../game/log.js";
import { chips, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { notice, toast } from "../ui/notices.js";
import { t } from "./judge-words.js";
import { hasEvent } from "./log.js";

const reasonField = () =>
  field(t("reason"), h("textarea", { name: "reason", rows: 2, required: true }), t("reasonHint"));

/** `game` is the followed game of game/index.js, and `send` plays a command in it. */
export async function askForRuling(game, entry, named, send) {
  const correctable = await correctableIn(game, { named });
  const heard = await hearingsOf(game, entry);
  const corrections = correctionList(correctable, t("addCorrection"), t("correctionsHint"));
  const overturning = [h("p.muted", t("verdictAlone")), withPreview(correctable, corrections)];
  const slot = h("div.stack.tight");
  const onchange = (verdict) => fill(slot, verdict === "overturned" && overturning);
  const verdicts = ["upheld", "overturned"].map((verdict) => [verdict, t(verdict)]);
  const submit = ({ verdict, reason }) => {
    const [sent, forms] = verdict === "upheld" ? [[], []] : [corrections.read(), corrections.forms()];
    const tell = (now) => now.filter(({ seq }) => seq > correctable.seq).map(({ text }) => text);
    const basis = correctionBasis(correctable, forms, {
      shown: heard,
      read: () => hearingsOf(game, entry),
      tell: (now) => tell(now).join(" "),
    });
    return send({ ruling: { entry, verdict, reason, corrections: sent } }, { basis });
  };
  const reopen = () => askForRuling(game, entry, named, send);
  formDialog(
    { title: t("rulingOn", { seq: entry }), confirm: t("giveRuling"), submit, reopen },
    heard.map(({ text, isDispute }) => notice(isDispute ? "warn" : "info", h("p", text))),
    chips(t("verdict"), verdicts, { name: "verdict", required: true, onchange }),
    slot,
    reasonField(),
  );
}

/** The disputes of an entry, and the rulings and amendments of it that stand, in order. */
async function hearingsOf(game, about) {
  const read = async (fromSeq) => {
    const request = { fromSeq, pageSize: 1, detail: { sentences: true } };
    return (await game.ask("JudgeService/SearchEntries", request)).entries[0];
  };
  const { disputedIn = [], ruledIn = [], amendedIn = [] } = await read(about);
  const seqs = [...disputedIn, ...ruledIn, ...amendedIn].sort((a, b) => a - b);
  return (await Promise.all(seqs.map(read))).map(({ entry: { seq, events } }) => ({
    seq,
    text: events.map(({ sentence }) => sentence).join(" "),
    isDispute: disputedIn.includes(seq),
  }));
}

export async function askForCorrection(game, named, send) {
  const correctable = await correctableIn(game, { named });
  if (correctable.forms.length === 0) return toast(t("nothingToCorrect"), "warn");
  const editor = correctionEditor(correctable);
  const submit = ({ reason }) => {
    const basis = correctionBasis(correctable, editor.forms());
    return send({ correct: { ...editor.read()[0], reason } }, { basis });
  };
  const reopen = () => askForCorrection(game, named, send);
  formDialog(
    { title: t("correctTitle"), confirm: t("correct"), submit, reopen },
    h("p.muted", t("correctionsHint")),
    withPreview(correctable, editor),
    reasonField(),
  );
}

/** @param {"pause" | "resume" | "redo"} order */
export function askForOrder(game, order, send) {
  const isRedo = order === "redo";
  const how = { guarded: isRedo, after: game.seq };
  const submit = ({ reason }) => send({ [order]: { reason } }, how);
  formDialog(
    { title: t(order), confirm: t(order), submit },
    h("p.muted", t(`${order}Hint`)),
    isRedo && consequences(game, { redo: {} }),
    reasonField(),
  );
}

const isEnding = (logged) => hasEvent(logged, "conceded", "finish_agreed", "finish_ruled", "time_claimed");
const isRoot = (logged) => hasEvent(logged, "game_created", "forked");

/** Whether an undo could remove this entry. A fork cannot undo into its parent's. */
export function canUndo(logged, entries) {
  const isPast = entries.slice(seqOf(logged)).some(isRoot);
  return !isPast && !logged.undone && (stands(logged) || isEnding(logged));
}

/** Offers to undo an entry and all that has happened since, as far as the judge has seen it. */
export async function askToUndo(game, seq, entries, send) {
  const to = entries.slice(0, seq).findLastIndex((logged) => stands(logged) || isRoot(logged));
  const read = () => listConsequences(game, { undo: { to } });
  const removedBy = ({ removed = [], more }) => [removed.map((entry) => entry.seq), more];
  const found = await read();
  const basis = new Basis(removedBy(found), async () => removedBy(await read()), { seq: found.seq });
  const submit = ({ reason }) => send({ undo: { to, reason } }, { basis });
  const reopen = () => askToUndo(game, seq, entries, send);
  formDialog(
    { title: t("undoTitle", { seq }), confirm: t("undo"), kind: "danger", submit, reopen },
    h("p", t("undoHint", { to })),
    consequencesOf(found, game.info.seats),
    found.removed?.length > 1 && notice("warn", t("undoTakes")),
    reasonField(),
  );
}
