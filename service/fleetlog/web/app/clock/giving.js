// The judge's form that gives a seat time, or takes some away.

import { h } from "../core/dom.js";
import { chips, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { durationField } from "./durations.js";
import { t } from "./words.js";

const USUAL_SECONDS = 300;

/** @param {import("../game/index.js").FollowedGame} game */
export function askToGiveTime(game) {
  const length = durationField(t("howMuch"), { seconds: USUAL_SECONDS, least: 1, field: "seconds" });
  /** @param {{ seat: string, sign: string, reason: string }} values */
  const submit = ({ seat, sign, reason }) => {
    const seconds = Number(sign) * length.seconds();
    return game.play({ give_time: { seat, seconds, reason } }, { guarded: false });
  };
  const seats = game.info.seats.map((/** @type {string} */ seat) => [seat, seat]);
  formDialog(
    { title: t("give"), confirm: t("changeClock"), submit },
    game.situation.result && h("p.muted", t("giveAfterTheEnd")),
    chips(t("seat"), seats, { name: "seat", required: true }),
    chips(t("change"), [[1, t("add")], [-1, t("take")]], { name: "sign", value: 1 }),
    length.element,
    field(t("reason"), h("textarea", { name: "reason", rows: 2, required: true })),
  );
}
