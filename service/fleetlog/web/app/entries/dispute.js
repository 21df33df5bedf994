import { h } from "../core/dom.js";
import { button, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { t } from "./words.js";

export function disputeButton(seq, send, kind) {
  const look = { kind, icon: "flag", class: "small", "data-key": `dispute:${seq}` };
  return button(t("dispute"), () => askToDispute(seq, send), look);
}

/** Asks a player what is wrong with an entry, and gives `send` the command. */
function askToDispute(seq, send) {
  const submit = async ({ text }) => {
    await send({ dispute: { entry: seq, text } });
    dialog.close();
    toast(t("raised"), "good");
  };
  const dialog = formDialog(
    { title: t("disputeTitle", { seq }), confirm: t("callJudge"), submit },
    field(t("complaint"), h("textarea", { name: "text", rows: 3, required: true }), t("playOn")),
  );
}
