// Starts a game from a scenario file, which may be chosen or dropped.

import { fill, h } from "../core/dom.js";
import { button, fileButton } from "../ui/controls.js";
import { menuDialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { notice, report } from "../ui/notices.js";
import { readText } from "./text.js";
import { t } from "./words.js";

/**
 * @param {(scenario: string) => Promise<void>} start
 * @param {import("../forces/messages.js").Sample[]} samples
 */
export function fileCard(start, samples) {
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
  const look = { icon: "download", class: "small" };
  return h(
    "div.card.stack.scenario-drop",
    { ondrop, ondragover: (event) => event.preventDefault() },
    h("div.row.spread", h("p.muted", t("fileHint")), fileButton(t("chooseFile"), open)),
    problem,
    samples.length > 0 && h("div.row", button(t("fileToBegin"), () => offerFiles(samples), look)),
  );
}

function offerFiles(samples) {
  const item = ({ name, label, scenario }) => {
    const text = JSON.stringify({ ...JSON.parse(scenario), title: label }, null, 2);
    const action = () => download(`${name.replace("/", "-")}.json`, [text]);
    return { label, icon: "download", action };
  };
  const dialog = menuDialog(t("fileToBegin"), samples.map(item));
  dialog.querySelector(".menu").before(h("p.muted", t("fileToBeginHint")));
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
