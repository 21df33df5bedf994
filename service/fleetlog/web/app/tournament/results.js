// Reporting, entering and amending a table's result.

import { h } from "../core/dom.js";
import { button, checkbox, chips, field } from "../ui/controls.js";
import { askFirst, formDialog } from "../ui/dialog.js";
import { notice, toast } from "../ui/notices.js";
import { numberInput } from "./inputs.js";
import { reasonField } from "./repairs/reason.js";
import { sendWarned } from "./repairs/warnings.js";
import { claimText, outcomeText } from "./table.js";
import { t } from "./words.js";

// No player's id has a space.
const BY_SCORE = "by score";
const DRAW = "a draw";
const FORFEIT = "the forfeit";

/** Sends an outcome just as another told it: the opponent, or the game. */
export function repeatOutcome(event, table, { scores, winner }) {
  const report = { round: table.round, table: table.number, scores, winner, draw: !winner };
  return event.send({ reportResult: report }, basisOf(event, table));
}

export function askToTakeFromGame(event, table) {
  const { cited, result, sides } = table;
  const hint = { said: outcomeText(cited.outcome, sides), counts: outcomeText(result, sides) };
  const take = () => repeatOutcome(event, table, cited.outcome);
  askFirst(t("takeFromGame"), t("takeFromGameHint", hint), take);
}

const tableIn = ({ rounds: [round] = [] }, { number }) => round?.tables?.[number - 1];

/** A form about a table rests on who sits there, and on the result that counts. */
function basisOf(event, table) {
  const facts = ({ sides = [], result } = {}) => [sides.map((side) => side.player), result];
  const tell = ([players, result]) =>
    table.sides.every(({ player }, place) => player === players[place])
      ? result && t("resultNow", { outcome: outcomeText(result, table.sides) })
      : t("pairedAnew");
  const read = (whole) => facts(tableIn(whole, table));
  return event.basis(facts(table), read, { round: table.round, tell });
}

/** Opens the result's form again, for the table as it is now. Only an official can change a result. */
function reopener(event, table) {
  const reopen = async () => {
    const now = tableIn(await event.ask("GetTournament", { round: table.round }), table);
    if (now) askForResult(event, now);
  };
  return event.isStaff ? reopen : undefined;
}

export function askForResult(event, table) {
  const { round, number, sides, result, claim } = table;
  const known = event.isStaff ? (result ?? claim?.outcome) : claim?.outcome;
  const opening = verdictOf(known, sides);
  const typed = () => sides.map((side, place) => [side.player, inputs[place].valueAsNumber]);
  const isRetyped = () => typed().some(([player, score]) => score !== Number(known?.scores[player]));
  const submit = ({ verdict, reason }) => {
    const scores = verdict === FORFEIT ? result.scores : Object.fromEntries(typed());
    const report = { round, table: number, scores, reason: reason?.trim() || undefined };
    const named = verdict === DRAW ? { draw: true } : verdict !== BY_SCORE && { winner: verdict };
    // Only amend_result keeps a forfeit or a concession as it is.
    const isKept = event.isStaff && result && verdict === opening && (verdict === FORFEIT || !isRetyped());
    const command = isKept ? { amendResult: report } : { reportResult: { ...report, ...named } };
    return sendWarned(event, command, { basis: basisOf(event, table) }).catch(unlessUnchanged);
  };
  // The winner follows the scores, until one is chosen.
  let isChosen = false;
  const oninput = () => {
    const { verdict } = winner.form.elements;
    if (!isChosen || verdict.value === FORFEIT) verdict.value = isRetyped() ? BY_SCORE : opening;
  };
  const inputs = sides.map(({ player }, place) =>
    numberInput(`score${place}`, { value: known?.scores[player], "data-field": player, oninput }),
  );
  const score = ({ name }, place) => field(name, inputs[place]);
  const verdicts = [
    ...(opening === FORFEIT ? [[FORFEIT, t("forfeitStands")]] : []),
    [BY_SCORE, t("higherScore")],
    ...sides.map((side) => [side.player, side.name]),
    [DRAW, t("draw")],
  ];
  const winner = chips(t("winner"), verdicts, { name: "verdict", value: opening });
  winner.addEventListener("click", ({ target }) => (isChosen ||= target.matches("input")));
  const forfeit = () => {
    dialog.close();
    askForForfeit(event, table);
  };
  const title = t("resultAt", { round, table: number });
  const reopen = reopener(event, table);
  const dialog = formDialog(
    { title, confirm: t(event.me ? "send" : "save"), submit, reopen },
    claim && !result && notice("info", claimText(table)),
    result && notice("info", t("resultIs", { outcome: outcomeText(result, sides) })),
    h("fieldset.field", h("legend.label", t("score")), h("div.fields.by-player", sides.map(score))),
    winner,
    event.me && h("p.muted", t("reportHint")),
    event.isStaff && result && reasonField(),
    event.isStaff && h("div.row", button(t("forfeitOrNoShow"), forfeit, { icon: "flag" })),
  );
}

function unlessUnchanged(error) {
  if (error.id !== "tournament.unchanged") throw error;
  // A toast inside the dialog would go with it.
  setTimeout(() => toast(t("unchanged"), "info"));
}

/** A winner who did not score more stays named when the result is opened again. */
function verdictOf(outcome, sides) {
  if (!outcome) return BY_SCORE;
  if (outcome.forfeited) return FORFEIT;
  const lead = Math.sign(outcome.scores[sides[0].player] - outcome.scores[sides[1].player]);
  const ahead = lead === 0 ? undefined : sides[lead > 0 ? 0 : 1].player;
  return outcome.winner === ahead ? BY_SCORE : (outcome.winner ?? DRAW);
}

function askForForfeit(event, table) {
  const { round, number, sides } = table;
  const ids = sides.map((side) => side.player);
  const submit = ({ who, absent, reason }) => {
    const forfeit = { table: number, players: who === "both" ? ids : [ids[who]] };
    const why = { reason: reason?.trim() || undefined };
    const command = absent ? { noShow: forfeit } : { forfeit: { ...forfeit, round, ...why } };
    return event.send(command, basisOf(event, table));
  };
  const reopen = reopener(event, table);
  const options = [...sides.map((side, place) => [place, side.name]), ["both", t("both")]];
  formDialog(
    { title: t("forfeitOrNoShow"), confirm: t("recordForfeit"), kind: "danger", submit, reopen },
    chips(t("whoForfeits"), options, { name: "who", required: true }),
    round === event.round && !event.info.ended && checkbox(t("noShow"), { name: "absent" }),
    table.result && reasonField(),
  );
}
