// Entering players: a whole list from a file, with a preview, or one at a time.

import { call } from "../core/api.js";
import { randomId, toBase64 } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { readBytes } from "../setup/text.js";
import { button, field, fileButton, form, select, submitButton } from "../ui/controls.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { notice, report } from "../ui/notices.js";
import { textInput } from "./inputs.js";
import { t } from "./setup-words.js";
import { scenarioText } from "./template.js";

const ACCEPT = ".csv,.tsv,.txt,.xlsx";
const ENCODINGS = ["utf-8", "utf-16", "cp1251", "cp1252", "cp866"];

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
    const request = { file: toBase64(await readBytes(file)), encoding: encoding || undefined };
    const other = fileButton(t("otherFile"), read, { accept: ACCEPT });
    const encodings = select([["", t("automatic")], ...ENCODINGS.map((name) => [name, name])], {
      value: encoding ?? "",
      "data-key": "encoding",
      onchange: () => read(file, encodings.value).catch(report),
    });
    const override = field(t("encoding"), encodings, t("encodingHint"));
    try {
      const found = await call("TournamentService/PreviewRoster", request, options);
      const enter = async () => {
        await event.change("ImportRoster", { ...request, commandId: randomId() });
        dialog.close();
      };
      const confirm = submitButton(t("importPlayers", { count: found.players.length }));
      const source = h("p.muted", file.name, " · ", found.sheet ?? found.encoding);
      const buttons = h("div.row.end", other, confirm);
      const list = rosterTable(found.players);
      fill(body, form(enter, source, list, found.encoding && override, buttons));
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      const advice = h("p.muted", t("nothingImported", { file: file.name }));
      const isText = !/\.xlsx?$/i.test(file.name);
      fill(body, faults(error), advice, isText && override, h("div.row.end", other));
    }
  };

  await read(chosen);
  const dialog = openDialog(t("importList"), body);
}

function rosterTable(players) {
  const head = h("tr", h("th.number", t("row")), h("th", t("name")), h("th", t("club")));
  const line = ({ row, name, club }) =>
    h("tr", h("td.number.muted", row), h("td", name), h("td", club));
  const table = h("table", h("thead", head), h("tbody", players.map(line)));
  return h("div.roster-preview", { tabindex: 0 }, table);
}

/** The refusal is one text, which reads better with each row's fault on a line of its own. */
function faults({ message }) {
  const lines = message.replace(/\. (?=Rows? \d|В строк|Строка \d)/g, ".\n").split("\n");
  return notice("bad", h("ul.plain.stack.tight", { role: "alert" }, lines.map((x) => h("li", x))));
}

/** The server blames the entrant as a whole for a name that is taken, and for a faulty force. */
function inThisForm(error) {
  const part = error.field?.match(/players\[0\]\.?(.*)/)?.[1];
  if (part === "") error.field = "name";
  else if (part && !/^(name|club|force)\b/.test(part)) error.field = `force.${part}`;
  throw error;
}

function askForPlayer(event) {
  const force = event.active.some((player) => player.hasForce) && scenarioText(t("force"));
  const submit = ({ name, club }) => {
    const player = { name: name.trim(), club: club.trim() || undefined };
    if (force) player.force = force.value();
    return event.send({ addPlayers: { players: [player] } }).catch(inThisForm);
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
