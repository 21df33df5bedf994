// Questions that change nothing: the same faces under other facts, and two entries compared.

import { commandEditor, correctableIn, correctionList } from "../amend/index.js";
import { fill, h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { forPeople } from "../core/refusal.js";
import { changesTable, diceFaces, sentences } from "../entries/index.js";
import { seqOf } from "../game/log.js";
import { field, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { t } from "./judge-words.js";

export async function askWhatIf(game, logged) {
  const seq = seqOf(logged);
  const [{ entry }, correctable] = await Promise.all([
    game.ask("JudgeService/ExplainEntry", { seq, json: true }),
    correctableIn(game, { seq: seq - 1, named: logged.subjects }),
  ]);
  const editor = commandEditor(game, entry.entry.command.json, correctable.situation);
  const corrections = correctionList(correctable, t("changeBefore"));
  const faces = h("input", { name: "faces", pattern: "[\\d\\s,]*", autocomplete: "off" });
  const moreDice = h("div", { hidden: true }, field(t("moreFaces"), faces, t("moreFacesHint")));

  const attempt = async () => {
    const tried = await game.ask("JudgeService/WhatIf", {
      seq,
      fields: JSON.stringify(editor.changed()),
      corrections: corrections.read().map((each) => ({ json: JSON.stringify(each) })),
      dice: faces.value.match(/\d+/g)?.map(Number),
    });
    moreDice.hidden = !tried.dice && !faces.value;
    return outcome(tried);
  };
  const fields = [h("p.muted", t("whatIfHint")), editor.element, corrections.element, moreDice];
  question(t("whatIfTitle", { seq }), t("try"), attempt, ...fields);
}

export function askToCompare(game, seq) {
  const bounds = { type: "number", min: 0, max: game.seq, required: true };
  const end = (name, value) =>
    field(t(name), h("input", { name, value, ...bounds }));
  const attempt = async ({ fromSeq, toSeq }) => {
    const { changes } = await game.ask("JudgeService/CompareStates", {
      fromSeq: Number(fromSeq),
      toSeq: Number(toSeq),
    });
    return changesTable(changes, [fromSeq, toSeq].map((at) => t("afterEntry", { seq: at })));
  };
  const ends = h("div.values", end("fromSeq", seq), end("toSeq", game.seq));
  question(t("compareTitle"), t("compare"), attempt, ends);
}

/** A form that stays open, with its answer below it for as long as its inputs are the same. */
function question(title, confirm, attempt, ...fields) {
  const answer = h("div.working", { role: "status" });
  let edits = 0;
  const submit = async (values) => {
    const asked = edits;
    fill(answer);
    const told = await attempt(values);
    if (asked === edits) fill(answer, told).scrollIntoView({ block: "nearest" });
  };
  const asking = form(submit, ...fields, h("div.row.end", submitButton(confirm)));
  asking.addEventListener("input", () => {
    edits++;
    fill(answer);
  });
  openDialog(title, asking, answer).classList.add("roomy");
}

function outcome(tried) {
  if (tried.refusal) return notice("warn", t("wouldRefuse", { why: forPeople(tried.refusal).message }));
  const { rolls = [], spareFaces, possibilities = [], uncounted } = tried;
  const isPartial = !uncounted.startsWith("0/");
  const headings = [t("really"), t("otherwise")];
  return [
    h(
      "section",
      h("h3", t("wouldHave")),
      rolls.map((roll) => h("p.row", diceFaces(roll), h("small.muted", roll.sentence))),
      spareFaces && h("p.muted", t("spare", { faces: spareFaces.join(" ") })),
      sentences(tried.events),
      tried.dice && notice("info", t("tooFew"), " ", tried.diceSentence),
    ),
    possibilities.map(possibility),
    isPartial && h("p.muted", t("uncounted", { chance: uncounted })),
    !tried.dice && h("section", h("h3", t("differs")), changesTable(tried.changes, headings)),
  ];
}

function possibility({ chance, probability, exampleFaces, exampleEvents }) {
  const percent = formatNumber(probability, { style: "percent", maximumFractionDigits: 1 });
  const heading = t("chance", { percent, chance, faces: exampleFaces.join(" ") });
  return h("section", h("h3", heading), sentences(exampleEvents));
}
