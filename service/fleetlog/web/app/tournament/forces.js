// A player's force: handing it in, correcting it, and reading it once it is locked.

import { h } from "../core/dom.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { t } from "./setup-words.js";
import { scenarioText } from "./template.js";

export async function askForForce(event, player) {
  const { force } = await event.ask("GetForce", { player: player.id });
  const written = force && JSON.stringify(JSON.parse(force), null, 2);
  const title = t("forceOf", { name: player.name });
  if (event.round && force) {
    return openDialog(title, h("p.muted", t("forceLocked")), h("pre.source", written));
  }
  const text = scenarioText(t("force"), { value: written });
  const submit = () => event.send({ setForce: { player: player.id, force: text.value() } });
  formDialog({ title, confirm: t("save"), submit }, h("p.muted", t("forceHint")), text.element);
}
