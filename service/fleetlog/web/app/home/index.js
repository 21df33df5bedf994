// Home: the games that this browser may see.

import { call } from "../core/api.js";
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
import { gameCard, ownSeats } from "./card.js";
import { disputeQueue } from "./disputes.js";
import { renew } from "./renew.js";
import { openShelf } from "./shelf.js";
import { awaits } from "./standing.js";
import { t } from "./words.js";

await Promise.all(["./home.css", "../setup/setup.css"].map((s) => useStyles(s, import.meta.url)));

const REFRESH_MS = 5000;

const FILTERS = {
  all: () => true,
  mine: (game) => awaits(ownSeats(game), game.summary),
  playing: (game) => !game.finished,
  finished: (game) => game.finished,
};

/** @param {import("../core/router.js").Page} page */
export async function show({ root, signal }) {
  // These forget a token that was revoked, so they go first.
  const [host, league] = await Promise.all([findHost(signal), leaguePanel(signal)]);
  const [{ rulesets }, shelf, invitations] = await Promise.all([
    call("GameService/ListRuleSets", { translateSamples: true }, { signal }),
    openShelf(signal),
    waitingGames(signal),
  ]);
  // After the shelf, whose news must begin before the disputes are read.
  const disputes = await disputeQueue(shelf, signal);
  const [waiting, list] = [h("div.queue.stack", invitations), h("section.stack")];
  let filter = "all";

  const tab = (name) => {
    const onclick = () => {
      filter = name;
      draw();
    };
    const props = { onclick, "aria-pressed": name === filter, "data-key": name };
    return h("button", props, t(`filter.${name}`));
  };
  // A game outlasts the plugin that it was played by.
  const rulesetOf = (name) =>
    rulesets.find((ruleset) => ruleset.name === name) ?? { title: name, turnLabel: "#" };
  const older = () => shelf.loadMore().then(draw);
  const draw = () => {
    const games = shelf.games();
    const card = (game) => gameCard(game, rulesetOf(game.ruleset), (seat) => shelf.nameOf(game, seat));
    const cards = games.filter(FILTERS[filter]).map((game) => h("li", card(game)));
    const plays = filter === "mine" || games.some((game) => ownSeats(game).length > 0);
    const tabs = Object.keys(FILTERS).filter((name) => plays || name !== "mine");
    const none = filter === "mine" ? [t("noneAwaits")] : [t("none"), h("p", t("noneHint"))];
    renew(
      list,
      h("div.row.spread", h("h2", t("games")), h("div.tabs.game-filters", tabs.map(tab))),
      !shelf.isLive() && h("p.muted", { role: "status" }, t("cutOff")),
      cards.length ? h("ul.grid.plain", cards) : emptyState("hex", ...none),
      shelf.hasMore() && button(t("older"), older, { "data-key": "older" }),
    );
  };
  draw();
  shelf.onChange(draw);
  const samples = host && quickStart(host, rulesets);
  // One who holds a key to a game has come back for it, and a newcomer wants something to try.
  const returning = shelf.games().some((game) => !game.finished && keysFor(game.id).length > 0);
  const stranger = !host && allKeys().length === 0;
  fill(
    root,
    league ?? welcome(host, rulesets),
    stranger && howToGetIn(),
    disputes,
    waiting,
    returning || league ? [list, samples] : [samples, list],
    league && welcome(host, rulesets),
  );
  const refresh = async () => renew(waiting, await waitingGames(signal));
  keepFresh(refresh, { ms: REFRESH_MS, signal }).catch(report);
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
