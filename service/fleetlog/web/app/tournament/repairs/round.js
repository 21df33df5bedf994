// The organiser's menu for a round that went wrong, and taking back a round or the end.

import { go } from "../../core/router.js";
import { button } from "../../ui/controls.js";
import { menuDialog } from "../../ui/dialog.js";
import { reasonField } from "./reason.js";
import {
  askToAddTable,
  askToGiveBye,
  askToSwap,
  seatingBasis,
  tablelessIn,
  waitingIn,
} from "./seating.js";
import { askWarned } from "./warnings.js";
import { t } from "./words.js";

/** @import { Tournament } from "../messages.js" */

/** @param {Tournament} event */
export function repairButton(event) {
  /** @type {(label: string, icon: string, ask: (event: Tournament) => unknown, kind?: string) => any} */
  const item = (label, icon, ask, kind) => {
    return { label: t(label, { round: event.round }), icon, kind, action: () => ask(event) };
  };
  const duringPlay = () => [
    item("swap", "redo", askToSwap),
    tablelessIn(event).length > 1 && item("addTable", "plus", askToAddTable),
    waitingIn(event).length > 0 && item("giveBye", "user", askToGiveBye),
    item("withdraw", "undo", askToWithdraw, "danger"),
  ];
  const open = () =>
    menuDialog(
      t("repair"),
      event.info.ended ? [item("reopen", "undo", askToReopen)] : duringPlay(),
    );
  return button(t("repair"), open, { icon: "edit", "data-key": "repair" });
}

/** @param {Tournament} event */
export const reopenButton = (event) =>
  button(t("reopen"), () => askToReopen(event), { icon: "undo" });

/** @param {Tournament} event */
function askToWithdraw(event) {
  const { round } = event;
  const title = t("withdraw", { round });
  // The preview comes before the reason is typed, and needs one.
  const command = ({ reason = title }) => ({ withdrawRound: { round, reason: reason.trim() } });
  const how = {
    title,
    hint: t("withdrawHint"),
    kind: "danger",
    command,
    basis: seatingBasis(event),
  };
  return askWarned(event, how, reasonField({ required: true }));
}

/** @param {Tournament} event */
function askToReopen(event) {
  const command = ({ reason = "" }) => ({ reopenEvent: { reason: reason.trim() || undefined } });
  const then = () => go(["tournament", event.id, "hall"]);
  return askWarned(
    event,
    { title: t("reopen"), hint: t("reopenHint"), command, then },
    reasonField(),
  );
}
