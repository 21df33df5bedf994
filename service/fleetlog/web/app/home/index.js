// Home: the games that this browser may see.

import { fill, h, useStyles } from "../core/dom.js";
import { allKeys, keysFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { keepFresh } from "../game/summaries.js";
import { waitingGames } from "../invitation/waiting.js";
import { leaguePanel } from "../league/panel.js";
import { findHost, howToGetIn } from "../setup/host.js";
import { sampleTiles } from "../setup/samples.js";
import { startGame } from "../setup/start.js";
import { button, linkButton } from "../ui/controls.js";
import { emptyState, report } from "../ui/notices.js";
import { gameCard } from "./card.js";
import { disputeQueue } from "./disputes.js";
import { openShelf } from "./shelf.js";
import { t } from "./words.js";

await Promise.all(["./home.css", "../setup/setup.css"].map((s) => useStyles(s, import.meta.url)));

const REFRESH_MS = 5000;

const FILTERS = {
  all: () => true,
  playing: (game) => !game.finished,
  finished: (game) => game.finished,
};

/** @param {import("../core/router.js").Page} page */
export async function show({ root, signal }) {
  // These forget a token that was revoked, so they go first.
  const [host, league] = await Promise.all([findHost(signal), leaguePanel(signal)]);
  const awaited = () => Promise.all([disputeQueue(signal), waitingGames(signal)]);
  const [shelf, waiting] = await Promise.all([openShelf(signal), awaited()]);
  const [queue, list] = [h("div.queue.stack", waiting), h("section.stack")];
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
    const card = (game) => gameCard(game, shelf.rulesetOf(game.ruleset), shelf.summaryOf(game.id));
    const cards = games.map((game) => h("li", card(game)));
    renew(
      list,
      h("div.row.spread", h("h2", t("games")), h("div.tabs", Object.keys(FILTERS).map(tab))),
      cards.length ? h("ul.grid.plain", cards) : emptyState("hex", t("none"), h("p", t("noneHint"))),
      shelf.hasMore() && button(t("older"), older, { "data-key": "older" }),
    );
  };
  draw();
  const samples = host && quickStart(host, shelf.rulesets);
  // One who holds a key to a game has come back for it, and a newcomer wants something to try.
  const returning = shelf.games().some((game) => !game.finished && keysFor(game.id).length > 0);
  const stranger = !host && allKeys().length === 0;
  fill(
    root,
    league ?? welcome(host, shelf.rulesets),
    stranger && howToGetIn(),
    queue,
    returning || league ? [list, samples] : [samples, list],
    league && welcome(host, shelf.rulesets),
  );
  const refresh = async () => {
    renew(queue, await awaited());
    await shelf.refresh();
    draw();
  };
  keepFresh(refresh, { ms: REFRESH_MS, signal }).catch(report);
}

/** Needless drawing can swallow a tap. */
function renew(parent, ...children) {
  const fresh = fill(parent.cloneNode(), children);
  if (!fresh.isEqualNode(parent)) fill(parent, [...fresh.childNodes]);
}

function quickStart(host, rulesets) {
  const start = (scenario) =>
    startGame(host, JSON.stringify({ ...scenario, dice: "server" }), { opponent: "bot" });
  const heading = h("div.row.spread", h("h2", t("playBot")), h("small.muted", t("playBotHint")));
  return h("section.stack", heading, sampleTiles(rulesets, start));
}

function welcome(host, rulesets) {
  const canReferee = host && rulesets.some(({ name }) => name === "squadrons");
  return h(
    "section.welcome.stack",
    h("h1", t("headline")),
    h("p", t("pitch")),
    h(
      "div.row",
      host && linkButton(t("newGame"), href(["new"]), { kind: "primary", icon: "plus" }),
      canReferee && linkButton(t("referee"), href(["new", "referee"]), { icon: "dice" }),
      linkButton(t("myForces"), href(["forces"]), { icon: "ships" }),
      linkButton(t("tournaments"), href(["tournaments"]), { icon: "trophy" }),
      host && linkButton(t("league"), href(["league"]), { icon: "user" }),
      linkButton(t("audit"), href(["audit"]), { icon: "file" }),
    ),
  );
}
