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

/** As in "Ada wins, 3 : 1". The scores are in the order of `sides`. */
export function outcomeText({ scores, winner, forfeited }, sides) {
  const name = sides.find((side) => side.player === winner)?.name;
  if (forfeited) return winner ? t("winsByForfeit", { name }) : t("bothForfeit");
  const [first, second] = sides.map((side) => scores[side.player]);
  const score = winner === sides[1].player ? `${second}:${first}` : `${first}:${second}`;
  return winner ? t("wins", { name, score }) : t("drawn", { score });
}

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
    h("div.sides", sides.map((side) => sideLine(side, result))),
    h("footer.row", tableBadges(table), buttons && h("div.row.end.grow", buttons)),
  );
}

export function byeCard({ name, club }) {
  return h(
    "article.card.table-card.decided",
    h("b.table-number", "—"),
    h("div.sides", sideLine({ name, club })),
    h("footer.row", badge(t("bye"))),
  );
}

export function tableBadges({ result, source, claim, game, flagged }) {
  const playing = game && !game.finished ? t("turn", { turn: game.turn ?? 1 }) : t("playing");
  return [
    result ? badge(t(source)) : claim ? badge(t("unconfirmed"), "warn") : badge(playing, "good"),
    result?.forfeited && badge(t("forfeit"), "warn"),
    result && !result.winner && !result.forfeited && badge(t("draw")),
    game?.openDisputes && badge(t("disputes", { count: game.openDisputes }), "bad"),
    flagged && badge(t("flagged"), "warn"),
  ];
}

function sideLine({ player, name, club }, result) {
  const won = result && result.winner === player;
  return h(
    "div.side",
    { class: won && "winner" },
    h("span.name", name),
    h("small.muted.grow", { title: club }, club),
    won && [icon("trophy"), h("span.visually-hidden", t("winner"))],
    result && h("b.scored", result.scores[player]),
  );
}
