// A player's page, which their slip opens: where they sit now, and what to do there.

import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { button, linkButton } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { forceCard } from "./forces.js";
import { askForResult, claimText, repeatOutcome } from "./results.js";
import { workingOf } from "./standings.js";
import { outcomeText, steady, tableBadges } from "./table.js";
import { t } from "./words.js";

export function ownTab(event) {
  const mine = (side) => side.player === event.me;
  const now = () => ({
    player: event.player(event.me),
    table: steady(event.tables.find((table) => table?.sides.some(mine))),
    bye: event.byes.some(mine),
    round: event.round,
    ended: event.info.ended,
  });
  const force = () => ({ ...event.player(event.me), template: event.template });
  const standing = () => event.standings.find((row) => row.player === event.me);
  return h(
    "div.stack.own-page",
    event.view(h("section.card.stack.own-table"), now, (shown) => seat(event, shown)),
    event.view(h("div.own-force"), force, (shown) => forceCard(event, shown)),
    event.view(h("section.card.stack.tight"), standing, (row) => ownStanding(event, row)),
    h(
      "section.card.stack.tight",
      h("h3", t("serverKey")),
      h("code.fingerprint", event.keyId),
      h("small.muted", t("serverKeyHint")),
    ),
    event.view(h("div.row"), now, (shown) => ownButtons(event, shown)),
  );
}

function seat(event, { player, table, bye, round, ended }) {
  const who = h("p.muted", player.name);
  const news = (name) => [who, h("h2", t(`own.${name}`)), h("p", t(`own.${name}Hint`))];
  if (ended) return news("ended");
  if (bye) return news("bye");
  if (!table) return news(player.dropped ? "dropped" : round ? "late" : "waiting");
  const opponent = table.sides.find((side) => side.player !== player.id);
  return [
    who,
    h("h2.big", t("table", { table: table.number })),
    h(
      "div",
      h("p.label", t("opponent")),
      h("p.opponent", opponent.name),
      opponent.club && h("p.muted", opponent.club),
    ),
    h("div.row", tableBadges(table)),
    table.result ? decided(table) : undecided(event, table),
    player.dropped && h("p.muted", t("own.dropped")),
  ];
}

function decided({ result, sides, game }) {
  return [
    notice("good", outcomeText(result, sides)),
    h("p.muted", t("own.decidedHint")),
    game && linkButton(t("openGame"), href(["game", game.id])),
  ];
}

function undecided(event, table) {
  const { game, claim, sides } = table;
  const theirs = claim && claim.player !== event.me;
  const report = (label, kind) =>
    button(t(label), () => askForResult(event, table), { kind, "data-key": "report" });
  const look = { kind: !theirs && "primary", icon: "play", "data-key": "game" };
  const open = game && linkButton(t("openGame"), href(["game", game.id]), look);
  if (!claim) return [open, game ? report("reportPaper") : report("reportResult", "primary")];
  if (!theirs) {
    const outcome = outcomeText(claim.outcome, sides);
    return [notice("info", t("own.reported", { outcome })), report("correctReport"), open];
  }
  const confirm = () => repeatOutcome(event, table, claim.outcome);
  return [
    notice("warn", claimText(table)),
    button(t("confirmResult"), confirm, { kind: "primary", icon: "check" }),
    report("reportOther"),
    open,
  ];
}

function ownStanding(event, row) {
  if (!row?.played) return null;
  const place = t("own.place", { rank: row.rank, count: Number(row.points ?? 0) });
  return [h("h3", place), workingOf(event, row)];
}

function ownButtons(event, { player, ended }) {
  const drop = () => event.send({ drop: { player: player.id } });
  const leave = () => askFirst(t("own.drop"), t("own.dropHint"), drop, "danger");
  return !ended && !player.dropped && button(t("own.drop"), leave, { kind: "quiet" });
}
