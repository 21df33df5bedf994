// Entering players: a whole list at once, or one at a time.

import { h } from "../core/dom.js";
import { button, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { importButtons } from "./import.js";
import { textInput } from "./inputs.js";
import { t } from "./setup-words.js";
import { scenarioText } from "./template.js";

export function entryButtons(event, look) {
  return [
    ...importButtons(event, look),
    button(t(event.round ? "lateEntry" : "addPlayer"), () => askForPlayer(event), { icon: "plus" }),
  ];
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
