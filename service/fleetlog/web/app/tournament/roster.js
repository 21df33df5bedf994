// Entering players: a whole list at once, or one at a time.

import { h } from "../core/dom.js";
import { button, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { importButtons } from "./import/index.js";
import { textInput } from "./inputs.js";
import { groupField } from "./repairs/players.js";
import { t } from "./setup-words.js";

export function entryButtons(event, look) {
  return [
    ...importButtons(event, look),
    button(t(event.round ? "lateEntry" : "addPlayer"), () => askForPlayer(event), { icon: "plus" }),
  ];
}

/** The server blames the entrant as a whole for a name that is taken. */
function inThisForm(error) {
  if (error.field?.endsWith("players[0]")) error.field = "name";
  throw error;
}

function askForPlayer(event) {
  const submit = ({ name, club, faction }) => {
    const player = { name: name.trim(), club: club.trim() || undefined, faction: faction.trim() || undefined };
    return event.send({ addPlayers: { players: [player] } }).catch(inThisForm);
  };
  formDialog(
    { title: t(event.round ? "lateEntry" : "addPlayer"), confirm: t("add"), submit },
    event.round > 0 && h("p.muted", t("lateEntryHint")),
    field(t("name"), textInput("name", { required: true, pattern: ".*\\S.*" })),
    groupField(event, "club"),
    groupField(event, "faction"),
  );
}
