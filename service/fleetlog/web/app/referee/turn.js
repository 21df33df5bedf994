// What the turn is waiting for, and the button that moves it on.

import { mistakeButton } from "../amend/index.js";
import { h } from "../core/dom.js";
import { keysFor, pick } from "../core/keyring.js";
import { refresh } from "../core/router.js";
import { stands } from "../game/log.js";
import { button } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { t } from "./words.js";

export function turnBar(game, moves, state) {
  const { activeSquadron, testsDue = [], turn } = state;
  const bar = (words, ...buttons) => h("div.turn-bar.row", h("p.grow", words), buttons);

  if (game.situation.result) return null;
  if (activeSquadron) {
    const done = moves.offer(t("endActivation"), "end_activation", undefined, { kind: "primary" });
    return bar(t("isActing", { squadron: activeSquadron }), done);
  }
  if (testsDue.some((id) => moves.find("break_test", id))) return bar(t("takeTest"), mendLoss(game));
  if (testsDue.length > 0) return bar(t("awaitTest", { squadron: testsDue[0] }));
  if (game.botToAct) return bar(t("awaitBot"));
  const endTurn = () => askToEndTurn(game, turn);
  return bar(
    t("betweenActivations"),
    moves.find("end_turn") && moves.button(t("endTurn"), endTurn, { "data-key": "end_turn" }),
  );
}

/** The test's card hides the model, just when its owner may see that it was the wrong one. */
function mendLoss({ log, held }) {
  const ownerOf = ({ entry }) => held.find(({ seat }) => seat === entry.actor.seat);
  const last = log.filter(stands).findLast(ownerOf);
  const isLoss = last?.entry.events.some(({ name }) => name === "model_lost");
  return isLoss && mistakeButton(ownerOf(last), { seq: last.entry.seq }, { icon: undefined });
}

/** Where one phone holds both seats, a button that hands it to `seat`. */
export function switchButton(game, seat, look) {
  const key = seat !== game.seat && keysFor(game.id).find((each) => each.seat === seat);
  const change = () => {
    pick(key);
    refresh();
  };
  return key && button(t("switchTo", { seat }), change, { icon: "user", ...look });
}

function askToEndTurn(game, turn) {
  // Both players may reach for the button, and that must end one turn, not two.
  const submit = () => game.situation.turn === turn && game.play({ end_turn: {} });
  formDialog(
    { title: t("endTurnTitle", { turn }), confirm: t("endTurn"), submit },
    h("p", t("endTurnHint")),
  );
}
