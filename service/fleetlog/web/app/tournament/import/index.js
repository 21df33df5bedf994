// Entering a whole list of players, with a preview in which its columns can be chosen.

import { randomId, toBase64 } from "../../core/bytes.js";
import { fill, h } from "../../core/dom.js";
import { readBytes } from "../../setup/text.js";
import { button, field, fileButton, form, select, submitButton } from "../../ui/controls.js";
import { formDialog, openDialog } from "../../ui/dialog.js";
import { badge, notice, report } from "../../ui/notices.js";
import { columnPicker } from "./columns.js";
import { t } from "./words.js";

/** @import { Changed, Choice } from "./columns.js" */

const ACCEPT = ".csv,.tsv,.txt,.xlsx";
const ENCODINGS = ["utf-8", "utf-16", "cp1251", "cp1252", "cp866"];
const MOST_LISTED = 20;

/** @typedef {{ row: number, name: string, club?: string, faction?: string, entered?: boolean }} Listed */

/**
 * @param {any} event The tournament that is followed.
 * @param {Record<string, any>} [look]
 */
export function importButtons(event, look) {
  const preview = (/** @type {File} */ file) => previewList(event, file);
  return [
    fileButton(t("importList"), preview, { accept: ACCEPT, ...look }),
    button(t("pasteList"), () => askForPasted(preview)),
  ];
}

/** @param {(file: File) => Promise<void>} preview */
function askForPasted(preview) {
  const submit = (/** @type {{ list: string }} */ { list }) =>
    preview(new File([list], t("pasted")));
  const box = h("textarea", { name: "list", rows: 10, required: true });
  const title = t("pasteList");
  formDialog({ title, confirm: t("preview"), submit }, field(title, box, t("pasteHint")));
}

/**
 * @param {any} event
 * @param {File} chosen
 */
async function previewList(event, chosen) {
  const body = h("div.stack");
  let latest = 0;

  /** @type {(file: File, encoding?: string, choice?: Choice) => Promise<void>} */
  const read = async (file, encoding, choice = {}) => {
    const turn = ++latest;
    const request = { file: toBase64(await readBytes(file)), encoding, choice };
    const found = await event.ask("PreviewRoster", { ...request, explain: true }).catch(asProblem);
    if (turn !== latest) return;

    /** @type {Listed[]} */
    const players = found.players ?? [];
    const count = players.filter((player) => !player.entered).length;
    const enter = async () => {
      const onlyNew = count < players.length;
      await event.change("ImportRoster", { ...request, onlyNew, commandId: randomId() });
      dialog.close();
    };
    const choose = (/** @type {Choice} */ next) => read(file, encoding, next).catch(report);
    const recode = (/** @type {string} */ next) =>
      read(file, next || undefined, choice).catch(report);
    const readAnother = (/** @type {File} */ next) => read(next);
    const other = fileButton(t("otherFile"), readAnother, { accept: ACCEPT });
    const source = [file.name, found.sheet ?? found.encoding].filter(Boolean).join(" · ");
    const parts = [
      h("p.muted", source),
      found.problem ? faults(found.problem) : playerTable(players),
      found.problem && !found.layout && h("p.muted", t("nothingImported", { file: file.name })),
      leftOut(players.length - count, count, found.layout?.hiddenRows),
      found.layout && columnPicker(found.layout, choice, choose, found.problemId),
      !/\.xlsx?$/i.test(file.name) && encodingPicker(encoding, recode),
      h("div.row.end.roster-actions", other, count > 0 && submitButton(t("importPlayers", { count }))),
    ];
    fill(
      body,
      form(() => count > 0 && enter(), ...parts),
    );
  };

  await read(chosen);
  const dialog = openDialog(t("importList"), body);
  dialog.classList.add("roomy");
}

/** @param {Error} error */
function asProblem(error) {
  if (error.name !== "Refusal") throw error;
  return { problem: error.message };
}

/**
 * @param {string | undefined} encoding
 * @param {(encoding: string) => void} recode
 */
function encodingPicker(encoding, recode) {
  const onchange = (/** @type {Changed} */ { target }) => recode(target.value);
  const encodings = select(
    ["", ...ENCODINGS].map((name) => [name, name || t("automatic")]),
    { value: encoding ?? "", "data-key": "encoding", onchange },
  );
  return field(t("encoding"), encodings, t("encodingHint"));
}

/** @param {Listed[]} players */
function playerTable(players) {
  const factions = players.some((player) => player.faction);
  const titles = [t("name"), t("club"), factions && t("USE_FACTION")].filter(Boolean);
  const head = h(
    "tr",
    h("th.number", t("row")),
    titles.map((title) => h("th", title)),
  );
  const line = (/** @type {Listed} */ { row, name, club, faction, entered }) =>
    h(
      "tr",
      h("td.number.muted", row),
      h("td", name, entered && [" ", badge(t("entered"))]),
      h("td", club),
      factions && h("td", faction),
    );
  const table = h("table", h("thead", head), h("tbody", players.map(line)));
  return h("div.roster-preview", { tabindex: 0 }, table);
}

/**
 * @param {number} count How many are entered already.
 * @param {number} fresh How many are not.
 * @param {number[]} [hidden]
 */
function leftOut(count, fresh, hidden = []) {
  const rows = hidden.slice(0, MOST_LISTED).join(", ") + (hidden[MOST_LISTED] ? ", …" : "");
  return [
    count > 0 && notice("info", fresh ? t("onlyNew", { count }) : t("nobodyNew")),
    hidden.length > 0 && notice("warn", t("hiddenRows", { rows })),
  ];
}

/**
 * A refusal is one text, which reads better with each row's fault on a line of its own.
 * @param {string} message
 */
function faults(message) {
  const lines = message.replace(/\. (?=Rows? \d|В строк|Строка \d)/g, ".\n").split("\n");
  const items = lines.map((line) => h("li", line));
  return notice("bad", h("ul.plain.stack.tight", { role: "alert" }, items));
}
