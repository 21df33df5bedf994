// Home: the games that this browser may see.

import { fill, h, useStyles } from "../core/dom.js";
import { href } from "../core/router.js";
import { button, linkButton } from "../ui/controls.js";
import { emptyState } from "../ui/notices.js";
import { gameCard } from "./card.js";
import { disputeQueue } from "./disputes.js";
import { openShelf } from "./shelf.js";
import { t } from "./words.js";

await useStyles("./home.css", import.meta.url);

const FILTERS = {
  all: () => true,
  playing: (game) => !game.finished,
  finished: (game) => game.finished,
};

/** @param {import("../core/router.js").Page} page */
export async function show({ root, signal }) {
  const [shelf, disputes] = await Promise.all([openShelf(signal), disputeQueue(signal)]);
  const list = h("section.stack");
  let filter = "all";

  const tab = (name) => {
    const onclick = () => {
      filter = name;
      draw();
    };
    const props = { onclick, "aria-pressed": name === filter, "data-key": name };
    return h("button", props, t(`filter.${name}`));
  };
  const older = () => shelf.loadMore().then(draw);
  const draw = () => {
    const games = shelf.games().filter(FILTERS[filter]);
    const cards = games.map((game) => h("li", gameCard(game, shelf.titleOf(game.ruleset))));
    fill(
      list,
      h("div.row.spread", h("h2", t("games")), h("div.tabs", Object.keys(FILTERS).map(tab))),
      cards.length ? h("ul.grid.plain", cards) : emptyState("hex", t("none"), h("p", t("noneHint"))),
      shelf.hasMore() && button(t("older"), older, { "data-key": "older" }),
    );
  };
  draw();
  fill(root, welcome(), disputes, list);
}

function welcome() {
  return h(
    "section.welcome.stack",
    h("h1", t("headline")),
    h("p", t("pitch")),
    h(
      "div.row",
      linkButton(t("newGame"), href(["new"]), { kind: "primary", icon: "plus" }),
      linkButton(t("referee"), href(["new", "referee"]), { icon: "dice" }),
      linkButton(t("audit"), href(["audit"]), { icon: "file" }),
    ),
  );
}
