// The hall on a big screen: the clock and every table, with nothing to press.

import { h } from "../core/dom.js";
import { iconButton, linkButton } from "../ui/controls.js";
import { badge, emptyState } from "../ui/notices.js";
import { clockFace } from "./clock.js";
import { titleOf } from "./event.js";
import { liveCards } from "./hall.js";
import { tableCard } from "./table.js";
import { t } from "./words.js";

export function projector(event) {
  const status = event.view(
    h("h1.row"),
    () => [event.round, event.info.plannedRounds, event.info.ended, event.live],
    ([round, rounds, ended, live]) => [
      ended ? t("ended") : round ? t("roundOf", { round, rounds }) : t("notStarted"),
      !live && badge(t("reconnecting"), "bad"),
    ],
  );
  const draw = (round) => (round ? grid(event) : emptyState("dice", t("noRound")));
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "div.projector",
    h(
      "header",
      h("div.grow", h("p.muted", titleOf(event.info)), status),
      clockFace(event),
      h(
        "nav",
        linkButton(null, event.href("hall"), { icon: "close", "aria-label": t("tab.hall") }),
        document.fullscreenEnabled && iconButton("fit", t("fullScreen"), toggle),
      ),
    ),
    event.view(h("section"), () => event.round, draw),
  );
}

/** As many columns as keep the cards wide enough for names. */
function grid(event) {
  const cards = liveCards(event, tableCard);
  const columns = Math.ceil(Math.sqrt(cards.length * 0.6));
  return h("ul.plain", { vars: { columns, rows: Math.ceil(cards.length / columns) } }, cards);
}
