// Starts a game from a scenario file, which may be chosen or dropped.

import { fill, h } from "../core/dom.js";
import { fileButton } from "../ui/controls.js";
import { notice, report } from "../ui/notices.js";
import { readText } from "./text.js";
import { t } from "./words.js";

/** @param {(scenario: string) => Promise<void>} start */
export function fileCard(start) {
  const problem = h("div", { role: "alert" });
  const open = async (file) => {
    fill(problem);
    try {
      await start(await readText(file));
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      fill(problem, refusalNotice(file.name, error)).scrollIntoView({ block: "nearest" });
    }
  };
  const ondrop = (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) open(file).catch(report);
  };
  return h(
    "div.card.stack.scenario-drop",
    { ondrop, ondragover: (event) => event.preventDefault() },
    h("div.row.spread", h("p.muted", t("fileHint")), fileButton(t("chooseFile"), open)),
    problem,
  );
}

function refusalNotice(name, refusal) {
  return notice(
    "bad",
    h(
      "div.stack.tight",
      h("strong", t("refusedFile", { name })),
      refusal.field && h("p", t("field"), " ", h("code", refusal.field)),
      h("p", refusal.message, refusal.rule && ` [${refusal.rule}]`),
    ),
  );
}
