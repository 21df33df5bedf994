// Pairing a round, by machine or by hand, and settling how many there are.

import { h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { go } from "../core/router.js";
import { button, field, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { numberInput } from "./inputs.js";
import { askWarned, sendWarned } from "./repairs/warnings.js";
import { t } from "./words.js";

export function askToPair(event, round) {
  const hint = t(round === 1 ? "pairFirstHint" : "pairNextHint");
  const command = () => ({ pairRound: { round } });
  const then = () => showHall(event);
  return askWarned(event, { title: t("pairRound", { round }), hint, command, then });
}

export function askToPairByHand(event, round) {
  const players = event.active.map((player) => [player.id, player.name]);
  players.sort((a, b) => a[1].localeCompare(b[1], language()));
  const pairs = [];
  const rows = h("div.stack.tight");
  const byes = [];
  const byeRows = h("div.stack.tight", { "data-field": "bye byes" });

  const hideTaken = () => {
    const lists = [...pairs.flat(), ...byes];
    const taken = new Set(lists.map((list) => list.value).filter(Boolean));
    for (const option of lists.flatMap((list) => [...list.options])) {
      option.disabled = taken.has(option.value) && !option.selected;
    }
    more.disabled = 2 * (pairs.length + 1) > players.length;
  };
  const addTable = () => {
    const table = pairs.length + 1;
    const seat = (side) =>
      select([["", "—"], ...players], { "aria-label": t("seatAt", { table, side }) });
    pairs.push([seat(1), seat(2)]);
    rows.append(h("div.row.nowrap", h("b.table-number", table), pairs.at(-1)));
    hideTaken();
  };
  const more = button(t("addTable"), addTable, { icon: "plus" });
  const addBye = () => {
    byes.push(select([["", t("byMachine")], ...players]));
    byeRows.append(field(byes.length > 1 ? t("nthBye", { number: byes.length }) : t("bye"), byes.at(-1)));
    hideTaken();
  };
  const onchange = () => {
    for (const both of pairs) {
      for (const list of both) list.required = both.some(({ value }) => value);
    }
    hideTaken();
  };
  const submit = async () => {
    const filled = pairs.filter(([first]) => first.value);
    const tables = filled.map(([first, second]) => ({ first: first.value, second: second.value }));
    const awarded = byes.map((list) => list.value).filter(Boolean);
    const pairRound = { round, tables, ...(swiss ? { byes: awarded } : { bye: awarded[0] }) };
    await sendWarned(event, { pairRound });
    showHall(event);
  };

  const swiss = event.info.system === "SYSTEM_SWISS";
  do addTable();
  while (!swiss && !more.disabled);
  if (players.length % 2 === 1) addBye();
  const dialog = formDialog(
    { title: t("pairByHand"), confirm: t("pairRound", { round }), submit },
    h("p.muted", t(swiss ? "byHandHint" : "byHandWhollyHint")),
    h(
      "div.stack",
      { onchange },
      rows,
      byeRows,
      swiss && h("div.row", more, button(t("addBye"), addBye, { icon: "plus" })),
    ),
  );
  dialog.classList.add("roomy");
}

export function askForRounds(event) {
  const planned = event.info.plannedRounds;
  const basis = event.basisIn(({ plannedRounds }) => plannedRounds);
  const submit = ({ rounds }) =>
    Number(rounds) !== planned && sendWarned(event, { setRounds: { rounds: Number(rounds) } }, { basis });
  const input = numberInput("rounds", { min: event.round || 1, value: planned });
  formDialog({ title: t("changeRounds"), confirm: t("save"), submit }, field(t("rounds"), input));
}

export function askToEnd(event) {
  const basis = event.basisIn(({ round, plannedRounds }) => [round, plannedRounds]);
  const command = () => ({ endEvent: {} });
  const then = () => go(["tournament", event.id, "standings"]);
  return askWarned(event, { title: t("endEvent"), hint: t("endEventHint"), command, basis, then });
}

const showHall = (event) => go(["tournament", event.id, "hall"]);
