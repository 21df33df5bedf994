// The hall: the present round's tables, live, or an earlier round's as they stand.

import { fill, h } from "../core/dom.js";
import { noteTournaments } from "../core/keyring.js";
import { persist } from "../core/waiting.js";
import { button, linkButton, select } from "../ui/controls.js";
import { emptyState, report } from "../ui/notices.js";
import { disputeList, flaggedList } from "./attention.js";
import { exportButton } from "./papers.js";
import { appealList, setAsideList } from "./repairs/history.js";
import { repairButton } from "./repairs/round.js";
import { askForResult } from "./results.js";
import { byeCard, gameHref, steady, tableCard } from "./table.js";
import { t } from "./words.js";

export function hallTab(event) {
  const draw = (round) =>
    round ? rounds(event) : emptyState("dice", t("noRound"), h("p", t("noRoundHint")));
  return h(
    "div.stack",
    event.isStaff && [disputeList(event), flaggedList(event)],
    event.view(h("section.stack"), () => event.round, draw),
    appealList(event, (table) => table.round < event.round),
    setAsideList(event),
  );
}

/** Fills `list` with the present round's cards. Each is drawn again only when its own table changes. */
export function liveCards(event, list, card) {
  const live = (_, index) => event.view(h("li"), () => steady(event.tables[index]), card);
  const bye = (_, index) => event.view(h("li"), () => event.byes[index], byeCard);
  const places = () => [event.tables.length, event.byes.length];
  return event.view(list, places, () => [...event.tables.map(live), ...event.byes.map(bye)]);
}

function rounds(event) {
  const card = (table) => tableCard(table, { me: event.me, buttons: tableButtons(event, table) });
  const body = h("div");
  const show = () => {
    const round = Number(picker.value);
    const present = round === event.round;
    fill(body, present ? liveCards(event, h("ul.grid.plain"), card) : past(event, round, card));
  };
  const numbers = Array.from({ length: event.round }, (_, index) => event.round - index);
  const scenarioOf = (round) => event.scenarios.find((each) => each.round === round)?.name;
  const picker = select(
    numbers.map((round) => [round, [t("round", { round }), scenarioOf(round)].filter(Boolean).join(": ")]),
    { "aria-label": t("shownRound"), class: "round-picker", onchange: show },
  );
  const paper = () => ({ document: "DOCUMENT_PAIRINGS", round: Number(picker.value) });
  show();
  const look = { icon: "fit", class: "to-projector" };
  const projector = !event.me && linkButton(t("projector"), event.href("projector"), look);
  const tools = h("div.row", event.manages && repairButton(event), projector, exportButton(event, paper));
  return [h("div.row.spread", picker, tools), body];
}

function past(event, round, card) {
  const list = h("ul.grid.plain");
  const load = async () => {
    const reply = await persist(() => event.ask("GetTournament", { round }), event.page.signal);
    const [{ tables = [], byes = [] } = {}] = reply.rounds ?? [];
    noteTournaments(tables.map((table) => table.game));
    fill(list, [...tables.map(card), ...byes.map(byeCard)].map((each) => h("li", each)));
  };
  return event.view(list, () => [event.standings, event.appealed.map(steady)], () => {
    load().catch(report);
    return [...list.children];
  });
}

function tableButtons(event, table) {
  const { game, result, number } = table;
  const small = (name) => ({ class: "small", "data-key": `${name}:${number}` });
  const enter = () => askForResult(event, table);
  return [
    game && linkButton(t(game.finished ? "replay" : "game"), gameHref(game), small("game")),
    event.isStaff && button(t(result ? "amend" : "enterResult"), enter, small("result")),
  ];
}
