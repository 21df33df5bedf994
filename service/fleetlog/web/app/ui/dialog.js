// Modal dialogs, which are sheets on a phone. The browser traps focus, and Escape closes them.

import { h } from "../core/dom.js";
import { button, form, iconButton, submitButton } from "./controls.js";
import { t } from "./words.js";

/** @returns {HTMLDialogElement} Already open. It goes when closed, or when the route changes. */
export function openDialog(title, ...children) {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onmousedown: (event) => event.target === dialog && close(),
      onclose() {
        removeEventListener("hashchange", close);
        dialog.remove();
      },
    },
    h("div.dialog-body.stack", h("h2", title), children),
    iconButton("close", t("close"), close, { kind: "quiet" }),
    h("div.toasts", { role: "status" }),
  );
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A form in a dialog, which stays open to show a refusal that `submit` throws.
 * @param {{ title: string, confirm: string, kind?: string, submit: (values: object) => any }} how
 */
export function formDialog({ title, confirm, kind, submit }, ...fields) {
  const buttons = h(
    "div.row.end",
    button(t("cancel"), () => dialog.close()),
    submitButton(confirm, { kind }),
  );
  const send = async (values) => {
    await submit(values);
    dialog.close();
  };
  const dialog = openDialog(title, form(send, ...fields, buttons));
  return dialog;
}

/** @param {({ label: string, icon: string, action: () => any, kind?: string } | false)[]} items */
export function menuDialog(title, items) {
  const entry = ({ label, action, ...look }) => {
    const choose = () => {
      dialog.close();
      return action();
    };
    return button(label, choose, look);
  };
  const dialog = openDialog(title, h("div.menu", items.filter(Boolean).map(entry)));
  return dialog;
}
