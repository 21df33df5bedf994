// What stands above a replay.

import { seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { t } from "./words.js";

export function heading(game, badges, buttons) {
  return h(
    "header.row.spread.replay-heading",
    h("div.row", h("h1", titleOf(game)), badges),
    h("div.row", buttons),
  );
}

/** The disputes that await a ruling. `buttonFor` is given the disputed entry, and the dispute's. */
export function disputeNotices({ disputes = [] }, { seats, select }, buttonFor) {
  return disputes.map(({ seq, entry = 0, seat, text }) => {
    const look = { class: "small", "data-key": `show:${seq}` };
    return notice(
      "bad",
      icon("flag"),
      h("p.complaint", seatTag(seat, seats), ` ${t("disputes", { seq: entry })} `, h("q", text)),
      h("div.row", button(t("show"), () => select(entry), look), buttonFor?.(entry, seq)),
    );
  });
}
