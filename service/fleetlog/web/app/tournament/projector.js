// The hall on a big screen: the clock and every table, or at the end the standings, with nothing to press.

import { h } from "../core/dom.js";
import { iconButton, linkButton } from "../ui/controls.js";
import { badge, emptyState } from "../ui/notices.js";
import { clockFace } from "./clock.js";
import { titleOf } from "./event.js";
import { liveCards } from "./hall.js";
import { keepFitted } from "./projector/fit.js";
import { placeCard, tableCard } from "./table.js";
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
  const places = (rows) => rows.map((row) => h("li", placeCard(row)));
  const screen = event.view(h("div.screen"), () => event.info.ended, (ended) => {
    const list = ended
      ? event.view(h("ul.plain"), () => event.standings, places)
      : liveCards(event, h("ul.plain"), tableCard);
    const empty = event.view(h("div"), () => event.round, (round) => !round && emptyState("dice", t("noRound")));
    const frame = h("section", list, empty);
    keepFitted(list, frame, event.page.signal);
    return frame;
  });
  const title = () => [titleOf(event.info), event.info.scenario].filter(Boolean).join(" · ");
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "div.projector",
    h(
      "header",
      h("div.grow", event.view(h("p.muted"), title, (text) => text), status),
      clockFace(event),
      h(
        "nav",
        linkButton(null, event.href("hall"), { icon: "close", "aria-label": t("tab.hall") }),
        document.fullscreenEnabled && iconButton("fit", t("fullScreen"), toggle),
      ),
    ),
    screen,
  );
}
