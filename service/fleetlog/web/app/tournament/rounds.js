// Pairing a round, by machine or by hand, and settling how many there are.

import { h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { go } from "../core/router.js";
import { button, field, select } from "../ui/controls.js";
import { askFirst, formDialog } from "../ui/dialog.js";
import { notice, toast } from "../ui/notices.js";
import { numberInput } from "./inputs.js";
import { t } from "./words.js";

const WARNINGS = new Set(["rematch_paired", "bye_repeated"]);

export async function askToPair(event, round) {
  const hint = t(round === 1 ? "pairFirstHint" : "pairNextHint");
  const warnings = event.warnings.length ? await repeatsIn(event, { round }) : [];
  const title = t("pairRound", { round });
  formDialog(
    { title, confirm: title, submit: () => pair(event, { round }) },
    h("p", hint),
    warnings.map((warning) => notice("warn", warning)),
  );
}

export function askToPairByHand(event, round) {
  const players = event.active.map((player) => [player.id, player.name]);
  players.sort((a, b) => a[1].localeCompare(b[1], language()));
  const pairs = [];
  const rows = h("div.stack.tight");
  const bye = select([["", t("byMachine")], ...players], { "data-field": "bye" });

  const hideTaken = () => {
    const lists = [...pairs.flat(), bye];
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
  const onchange = () => {
    for (const both of pairs) {
      for (const list of both) list.required = both.some(({ value }) => value);
    }
    hideTaken();
  };
  let warnedOf = null;
  const submit = async () => {
    const filled = pairs.filter(([first]) => first.value);
    const tables = filled.map(([first, second]) => ({ first: first.value, second: second.value }));
    const pairRound = { round, tables, bye: bye.value || undefined };
    const warnings = (await repeatsIn(event, pairRound)).join(" ");
    if (warnings && warnings !== warnedOf) {
      warnedOf = warnings;
      throw Object.assign(new Error(`${warnings} ${t("pairAnyway")}`), { name: "Refusal" });
    }
    return pair(event, pairRound);
  };

  const swiss = event.info.system === "SYSTEM_SWISS";
  do addTable();
  while (!swiss && !more.disabled);
  formDialog(
    { title: t("pairByHand"), confirm: t("pairRound", { round }), submit },
    h("p.muted", t(swiss ? "byHandHint" : "byHandWhollyHint")),
    h(
      "div.stack",
      { onchange },
      rows,
      swiss && h("div.row", more),
      players.length % 2 === 1 && field(t("bye"), bye),
    ),
  );
}

export function askForRounds(event) {
  const basis = event.basisIn(({ plannedRounds }) => plannedRounds);
  const submit = ({ rounds }) => event.send({ setRounds: { rounds: Number(rounds) } }, basis);
  const input = numberInput("rounds", { min: event.round || 1, value: event.info.plannedRounds });
  formDialog({ title: t("changeRounds"), confirm: t("save"), submit }, field(t("rounds"), input));
}

export function askToEnd(event) {
  const basis = event.basisIn(({ round, plannedRounds }) => [round, plannedRounds]);
  const end = async () => {
    await event.send({ endEvent: {} }, basis);
    go(["tournament", event.id, "standings"]);
  };
  askFirst(t("endEvent"), t("endEventHint"), end);
}

/** Pairing gives any refusal again, and waits out a lost connection, so a preview need not. */
async function repeatsIn(event, pairRound) {
  const preview = await event.ask("PreviewRound", { pairRound }).catch(() => ({}));
  return preview.warnings ?? [];
}

async function pair(event, pairRound) {
  const { events } = await event.send({ pairRound });
  const warnings = events.filter(({ name }) => WARNINGS.has(name)).map((each) => each.sentence);
  go(["tournament", event.id, "hall"]);
  // A toast inside the dialog would go with it.
  if (warnings.length) setTimeout(() => toast(warnings.join(" "), "warn"));
}
