// Entering players: a whole list from a file, with a preview, or one at a time.

import { call } from "../core/api.js";
import { randomId, toBase64 } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { button, field, fileButton, form, select, submitButton } from "../ui/controls.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { textInput } from "./inputs.js";
import { t } from "./setup-words.js";
import { scenarioText } from "./template.js";

const ACCEPT = ".csv,.tsv,.txt,.xlsx";
const ENCODINGS = ["utf-8", "utf-16", "cp1251", "cp1252"];
// Reading more would only keep the page busy: the server refuses a far smaller request.
const MOST_BYTES = 2 ** 23;

export function entryButtons(event, look) {
  const preview = (file) => previewRoster(event, file);
  return [
    fileButton(t("importList"), preview, { accept: ACCEPT, ...look }),
    button(t(event.round ? "lateEntry" : "addPlayer"), () => askForPlayer(event), { icon: "plus" }),
  ];
}

async function previewRoster(event, chosen) {
  const body = h("div.stack");
  const options = { token: event.token, signal: event.page.signal };

  const read = async (file, encoding) => {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const request = { file: toBase64(bytes), encoding: encoding || undefined };
    const other = fileButton(t("otherFile"), read, { accept: ACCEPT });
    const encodings = select([["", t("automatic")], ...ENCODINGS.map((name) => [name, name])], {
      value: encoding ?? "",
      "data-key": "encoding",
      onchange: () => read(file, encodings.value),
    });
    const tools = (isText) => [isText && field(t("encoding"), encodings, t("encodingHint"))];
    try {
      const found = await call("TournamentService/PreviewRoster", request, options);
      const enter = async () => {
        await event.change("ImportRoster", { ...request, commandId: randomId() });
        dialog.close();
      };
      const confirm = submitButton(t("importPlayers", { count: found.players.length }));
      const source = h("p.muted", file.name, " · ", found.sheet ?? found.encoding);
      const buttons = h("div.row.end", other, confirm);
      fill(body, form(enter, source, rosterTable(found.players), tools(found.encoding), buttons));
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      const advice = h("p.muted", t("nothingImported", { file: file.name }));
      fill(body, faults(error), advice, tools(!/\.xlsx?$/i.test(file.name)), h("div.row.end", other));
    }
  };

  await read(chosen);
  const dialog = openDialog(t("importList"), body);
}

function rosterTable(players) {
  const head = h("tr", h("th.number", t("row")), h("th", t("name")), h("th", t("club")));
  const line = ({ row, name, club }) =>
    h("tr", h("td.number.muted", row), h("td", name), h("td", club));
  return h("div.roster-preview", { tabindex: 0 }, h("table", h("thead", head), h("tbody", players.map(line))));
}

/** The refusal is one text, which reads better with each row's fault on a line of its own. */
function faults({ message }) {
  const lines = message.replace(/\. (?=Rows? \d|В строк|Строка \d)/g, ".\n").split("\n");
  return notice("bad", h("ul.plain.stack.tight", { role: "alert" }, lines.map((x) => h("li", x))));
}

function askForPlayer(event) {
  const force = event.active.some((player) => player.hasForce) && scenarioText(t("force"));
  const submit = ({ name, club }) => {
    const player = { name: name.trim(), club: club.trim() || undefined };
    if (force) player.force = force.value();
    return event.send({ addPlayers: { players: [player] } });
  };
  const clubs = [...new Set(event.players.map((player) => player.club).filter(Boolean))];
  formDialog(
    { title: t(event.round ? "lateEntry" : "addPlayer"), confirm: t("add"), submit },
    event.round > 0 && h("p.muted", t("lateEntryHint")),
    field(t("name"), textInput("name", { required: true, pattern: ".*\\S.*" })),
    field(t("club"), textInput("club", { list: "clubs" })),
    h("datalist", { id: "clubs" }, clubs.map((value) => h("option", { value }))),
    force && force.element,
  );
}
