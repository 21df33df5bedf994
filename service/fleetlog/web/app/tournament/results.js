// Reporting, entering and amending a table's result.

import { h } from "../core/dom.js";
import { button, checkbox, chips, field } from "../ui/controls.js";
import { askFirst, formDialog } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { numberInput, textInput } from "./inputs.js";
import { outcomeText } from "./table.js";
import { t } from "./words.js";

// No player's id has a space.
const BY_SCORE = "by score";
const DRAW = "a draw";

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
    result &&
    players.every((player, place) => player === table.sides[place].player) &&
    t("resultNow", { outcome: outcomeText(result, table.sides) });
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
  const known = result ?? claim?.outcome;
  const submit = ({ verdict, reason, ...values }) => {
    const scores = sides.map((side, place) => [side.player, Number(values[`score${place}`])]);
    const named = verdict === DRAW ? { draw: true } : verdict !== BY_SCORE && { winner: verdict };
    const report = { round, table: number, scores: Object.fromEntries(scores), ...named };
    const reportResult = { ...report, reason: reason?.trim() || undefined };
    return event.send({ reportResult }, basisOf(event, table));
  };
  const score = ({ player, name }, place) =>
    field(name, numberInput(`score${place}`, { value: known?.scores[player], "data-field": player }));
  const verdicts = [
    [BY_SCORE, t("higherScore")],
    ...sides.map((side) => [side.player, side.name]),
    [DRAW, t("draw")],
  ];
  const forfeit = () => {
    dialog.close();
    askForForfeit(event, table);
  };
  const title = t("resultAt", { round, table: number });
  const reopen = reopener(event, table);
  const dialog = formDialog(
    { title, confirm: t(event.me ? "send" : "save"), submit, reopen },
    claim && !result && notice("info", claimText(table)),
    h("fieldset.field", h("legend.label", t("score")), h("div.fields.by-player", sides.map(score))),
    chips(t("winner"), verdicts, { name: "verdict", value: verdictOf(known, sides) }),
    event.me && h("p.muted", t("reportHint")),
    event.isStaff && result && field(t("reason"), textInput("reason"), t("reasonHint")),
    event.isStaff && h("div.row", button(t("forfeitOrNoShow"), forfeit, { icon: "flag" })),
  );
}

export function claimText({ claim, sides }) {
  const { name } = sides.find((side) => side.player === claim.player);
  return t("reports", { name, outcome: outcomeText(claim.outcome, sides) });
}

/** A winner who did not score more stays named when the result is opened again. */
function verdictOf(outcome, sides) {
  if (!outcome || outcome.forfeited) return BY_SCORE;
  const lead = Math.sign(outcome.scores[sides[0].player] - outcome.scores[sides[1].player]);
  const ahead = lead === 0 ? undefined : sides[lead > 0 ? 0 : 1].player;
  return outcome.winner === ahead ? BY_SCORE : (outcome.winner ?? DRAW);
}

function askForForfeit(event, table) {
  const { round, number, sides } = table;
  const ids = sides.map((side) => side.player);
  const submit = ({ who, absent }) => {
    const forfeit = { table: number, players: who === "both" ? ids : [ids[who]] };
    const command = absent ? { noShow: forfeit } : { forfeit: { ...forfeit, round } };
    return event.send(command, basisOf(event, table));
  };
  const reopen = reopener(event, table);
  const options = [...sides.map((side, place) => [place, side.name]), ["both", t("both")]];
  formDialog(
    { title: t("forfeitOrNoShow"), confirm: t("recordForfeit"), kind: "danger", submit, reopen },
    chips(t("whoForfeits"), options, { name: "who", required: true }),
    round === event.round && !event.info.ended && checkbox(t("noShow"), { name: "absent" }),
  );
}
