// A player's page, which their slip opens: where they sit now, and what to do there.

import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { button, linkButton } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { forceCard } from "./forces/card.js";
import { appealList } from "./repairs/history.js";
import { askForGroup } from "./repairs/players.js";
import { askForResult, repeatOutcome } from "./results.js";
import { workingOf } from "./standings.js";
import { claimText, groupsOf, outcomeText, steady, tableBadges } from "./table.js";
import { t } from "./words.js";

export function ownTab(event) {
  const mine = (side) => side.player === event.me;
  const now = () => ({
    player: event.player(event.me),
    table: steady(event.seatOf(event.me)),
    bye: event.byes.some(mine),
    round: event.round,
    ended: event.info.ended,
    scenario: event.info.scenario,
    isLastRound: event.round >= event.info.plannedRounds,
  });
  const standing = () => event.standings.find((row) => row.player === event.me);
  return h(
    "div.stack.own-page",
    event.view(h("section.card.stack.own-table"), now, (shown) => seat(event, shown)),
    appealList(event, (table) => table.sides.some(mine)),
    forceCard(event),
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

function seat(event, { player, table, bye, round, ended, scenario, isLastRound }) {
  const dropped = player.dropped && !ended && (table || bye) && notice("warn", t("own.droppedSeated"));
  const who = [h("p.muted", [player.name, player.faction].filter(Boolean).join(" · ")), dropped];
  const news = (name) => [who, h("h2", t(`own.${name}`)), h("p", t(`own.${name}Hint`))];
  if (ended) return news("ended");
  if (bye) return news("bye");
  if (!table) return news(player.dropped ? "dropped" : round ? "late" : "waiting");
  const opponent = table.sides.find((side) => side.player !== player.id);
  return [
    who,
    h("h2.big", t("table", { table: table.number })),
    scenario && h("p", t("own.scenario", { scenario })),
    h(
      "div",
      h("p.label", t("opponent")),
      h("p.opponent", opponent.name),
      h("p.muted", groupsOf(opponent)),
      opponent.list && h("a", { href: event.href("force", opponent.player, opponent.list) }, t("own.theirForce")),
    ),
    h("div.row", tableBadges(table)),
    table.result ? decided(event, table) : undecided(event, table),
    table.result && !isLastRound && !player.dropped && h("p.muted", t("own.decidedHint")),
  ];
}

function decided(event, table) {
  const { result, sides, game, source, cited } = table;
  if (source === "SOURCE_GAME" && cited?.played === false) {
    return [notice("info", t("own.unplayed", { outcome: outcomeText(result, sides) })), undecided(event, table)];
  }
  return [
    notice("good", outcomeText(result, sides)),
    game && linkButton(t("openGame"), href(["game", game.id])),
  ];
}

function undecided(event, table) {
  const { game, claim, sides } = table;
  const theirs = claim && claim.player !== event.me;
  const report = (label, kind) =>
    button(t(label), () => askForResult(event, table), { kind, "data-key": "report" });
  const look = { kind: !theirs && !table.result && "primary", icon: "play", "data-key": "game" };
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

function ownButtons(event, { player, round, ended }) {
  const drop = () => event.send({ drop: { player: player.id } });
  const leave = () => askFirst(t("own.drop"), t("own.dropHint"), drop, "danger");
  const askForFaction = () => askForGroup(event, player, "faction");
  return [
    !round && button(t("own.faction"), askForFaction, { kind: "quiet" }),
    !ended && !player.dropped && button(t("own.drop"), leave, { kind: "quiet" }),
  ];
}
