// What the organiser should do next. A judge gets only the part about the round in play.

import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/notices.js";
import { clockButtons } from "./clock.js";
import { printPaper, saveArchive } from "./papers.js";
import { obstacleNotices } from "./repairs/obstacles.js";
import { reopenButton } from "./repairs/round.js";
import { waitingIn, waitingNotice } from "./repairs/seating.js";
import { entryButtons } from "./roster.js";
import { askForRounds, askToEnd, askToPair, askToPairByHand } from "./rounds.js";
import { printSlips } from "./slips.js";
import { t } from "./words.js";

const MOST_NAMED = 8;
const primary = { kind: "primary" };

export function nextStep(event) {
  const pick = () => {
    const { clock, ended, plannedRounds } = event.info;
    return {
      ended,
      plannedRounds,
      round: event.round,
      warnings: event.warnings,
      clock: [clock.endsAt, clock.timeCalledAt, clock.stoppedAt],
      waiting: event.tables.filter((table) => !table.result).map((table) => table.number),
      active: event.active.length,
      slipless: event.active.filter((player) => !player.hasSlip).length,
      obstacles: event.obstacles,
      unseated: [waitingIn(event), event.byes],
    };
  };
  return event.view(h("section.card.next-step", { "aria-label": t("nextStep") }), pick, (now) => {
    if (!event.manages && !now.waiting.length) return null;
    const [title, hint, ...buttons] = stepFor(event, now);
    return [
      h("div.stack.tight", h("span.label", t("nextStep")), h("h2", title), h("p.muted", hint)),
      h("div.row", buttons),
      now.warnings.map((warning) => notice("warn", warning)),
      event.manages && !now.ended && waitingNotice(event),
      !now.ended && now.active > 1 && obstacleNotices(event),
    ];
  });
}

/** A title, a hint, and buttons. */
function stepFor(event, now) {
  if (now.ended) return afterTheEnd(event);
  if (now.waiting.length) return inPlay(event, now);
  if (!now.round) return beforeTheStart(event, now);
  const done = t("step.roundDone", { round: now.round });
  if (now.round < now.plannedRounds && now.active > 1) {
    if (now.obstacles.length) return [done, t("step.blockedHint", { round: now.round + 1 })];
    return [done, t("step.roundDoneHint"), pairButtons(event, primary)];
  }
  return [
    done,
    t("step.lastDoneHint"),
    button(t("endEvent"), () => askToEnd(event), { ...primary, icon: "trophy" }),
    button(t("changeRounds"), () => askForRounds(event)),
  ];
}

function beforeTheStart(event, { active, slipless, obstacles, plannedRounds }) {
  if (active < 2) return [t("step.players"), t("step.playersHint"), entryButtons(event, primary)];
  if (slipless) {
    const print = button(t("printSlips"), () => printSlips(event), { ...primary, icon: "print" });
    const hint = t("step.slipsHint", { count: slipless });
    return [t("step.slips"), hint, print, !obstacles.length && pairButtons(event)];
  }
  if (obstacles.length) return [t("step.blocked"), t("step.blockedHint", { round: 1 })];
  const hint = t("step.readyHint", { count: plannedRounds });
  return [t("step.ready"), hint, pairButtons(event, primary)];
}

function inPlay(event, { waiting, round, clock }) {
  const tables = waiting.slice(0, MOST_NAMED).join(", ") + (waiting[MOST_NAMED] ? "…" : "");
  const untouched = !clock.some(Boolean) && waiting.length === event.tables.length;
  const print = () => printPaper(event, { document: "DOCUMENT_PAIRINGS" });
  return [
    untouched ? t("step.seat", { round }) : t("step.results", { count: waiting.length }),
    untouched ? t("step.seatHint") : t("step.resultsHint", { tables }),
    clockButtons(event),
    untouched && button(t("printPairings"), print, { icon: "print" }),
  ];
}

function afterTheEnd(event) {
  const print = () => printPaper(event, { document: "DOCUMENT_STANDINGS" });
  return [
    t("step.over"),
    t("step.overHint"),
    button(t("printStandings"), print, { ...primary, icon: "print" }),
    button(t("saveArchive"), () => saveArchive(event), { icon: "download" }),
    reopenButton(event),
  ];
}

function pairButtons(event, look) {
  const round = event.round + 1;
  return [
    button(t("pairRound", { round }), () => askToPair(event, round), { ...look, icon: "dice" }),
    button(t("pairByHand"), () => askToPairByHand(event, round)),
  ];
}
