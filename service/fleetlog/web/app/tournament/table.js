// One table's card, as the hall, the projector and a player's phone show it.

import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { icon } from "../ui/icons.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

/** A `Tournament.Table` without what changes at every move and is not shown. */
export function steady(table) {
  return table?.game ? { ...table, game: { ...table.game, seq: 0, updated: null } } : table;
}

export const gameHref = (game) => href([game.finished ? "replay" : "game", game.id]);

/**
 * As in "Ada wins, 3:1". The winner's score comes first.
 * @param {import("./messages.js").Outcome} outcome
 */
export function outcomeText({ scores, winner, forfeited }, sides) {
  const name = sides.find((side) => side.player === winner)?.name;
  if (forfeited) return winner ? t("winsByForfeit", { name }) : t("bothForfeit");
  const [first, second] = sides.map((side) => scores[side.player]);
  const score = winner === sides[1].player ? `${second}:${first}` : `${first}:${second}`;
  return winner ? t("wins", { name, score }) : t("drawn", { score });
}

/** @param {import("./messages.js").Table} table One that has a claim. */
export function claimText({ claim, sides }) {
  const { name } = sides.find((side) => side.player === claim.player);
  return t("reports", { name, outcome: outcomeText(claim.outcome, sides) });
}

/**
 * Why an official changed a table's result, and what it was.
 * @param {import("./messages.js").Table} table
 */
export function appealText({ appeal, sides }) {
  if (!appeal) return null;
  const before = t("resultWas", { outcome: outcomeText(appeal.before, sides) });
  return appeal.reason ? `${before} ${t("reasonGiven", appeal)}` : before;
}

/** A player's club and faction, as far as they have them. */
export const groupsOf = ({ club, faction }) => [club, faction].filter(Boolean).join(" · ");

export function tableCard(table, { me, buttons } = {}) {
  const { number, sides, result, game } = table;
  const mine = sides.some((side) => side.player === me);
  return h(
    "article.card.table-card",
    {
      class: [result && "decided", game?.openDisputes && "disputed", mine && "mine"],
      "aria-label": t("table", { table: number }),
    },
    h("b.table-number", number),
    h(
      "div.sides",
      sides.map((side) => sideLine(side, result)),
      table.appeal && h("small.appeal", appealText(table)),
    ),
    h("footer.row", tableBadges(table), buttons && h("div.row.end.grow", buttons)),
  );
}

export function byeCard(side) {
  return h(
    "article.card.table-card.decided",
    h("b.table-number", "—"),
    h("div.sides", sideLine(side)),
    h("footer.row", badge(t("bye"))),
  );
}

/** A row of the standings, in the shape of a table's card. */
export function placeCard(row) {
  const line = sideLine(row, { scores: { [row.player]: row.points ?? 0 } });
  return h("article.card.table-card", h("b.table-number", row.rank), h("div.sides", line));
}

/** A crowded projector leaves these out. */
const routine = (text, tone) => h("span.badge.routine", { class: tone }, text);

export function tableBadges({ result, source, claim, game, flagged, appeal }) {
  const playing = game && !game.finished ? t("turn", { turn: game.turn ?? 1 }) : t("playing");
  return [
    result ? routine(t(source)) : claim ? badge(t("unconfirmed"), "warn") : routine(playing, "good"),
    appeal && badge(t("amended"), "info"),
    result?.forfeited && badge(t("forfeit"), "warn"),
    result && !result.winner && !result.forfeited && badge(t("draw")),
    game?.openDisputes && badge(t("disputes", { count: game.openDisputes }), "bad"),
    flagged && badge(t("flagged"), "warn"),
  ];
}

function sideLine(side, result) {
  const { player, name } = side;
  const won = result && result.winner === player;
  return h(
    "div.side",
    { class: won && "winner" },
    h("div.who", h("div.name", name), groupsOf(side) && h("small.muted", groupsOf(side))),
    won && [icon("trophy"), h("span.visually-hidden", t("winner"))],
    result && h("b.scored", result.scores[player]),
  );
}
