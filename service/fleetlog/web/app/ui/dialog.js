// Modal dialogs, which are sheets on a phone. The browser traps focus, and Escape closes them.

import { h } from "../core/dom.js";
import { underWay } from "../core/sending.js";
import { button, form, iconButton, submitButton } from "./controls.js";
import { cancel, waitingNotice } from "./waiting.js";
import { t } from "./words.js";

/**
 * A change that is sent while a dialog is open is the dialog's: it says that it waits, and the
 * visitor cancels the change by dismissing it. The app's own `close()` cancels nothing.
 * @returns {HTMLDialogElement} Already open. It goes when closed, or when the route changes.
 */
export function openDialog(title, ...children) {
  const earlier = underWay();
  const changes = () => underWay().filter((change) => !earlier.includes(change));
  const open = new AbortController();
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onmousedown: (event) => event.target === dialog && dismiss(dialog),
      // A file input's own "cancel" bubbles up to here.
      oncancel: (event) => event.target === dialog && cancel(changes()),
      onclose() {
        open.abort();
        document.getElementById("toasts").append(...dialog.querySelectorAll(".toast.lasting"));
        dialog.remove();
      },
    },
    h("div.dialog-body.stack", h("h2", title), children, waitingNotice(open.signal, { changes })),
    iconButton("close", t("close"), () => dismiss(dialog), { kind: "quiet" }),
    h("div.toasts", { role: "status" }),
  );
  addEventListener("hashchange", close, { signal: open.signal });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Closes a dialog as Escape does. */
export function dismiss(dialog) {
  dialog.dispatchEvent(new Event("cancel"));
  dialog.close();
}

/**
 * A form in a dialog, which stays open to show a refusal that `submit` throws.
 * @param {object} how
 * @param {string} how.title
 * @param {string} how.confirm
 * @param {string} [how.kind]
 * @param {(values: any, dismissed: AbortSignal) => any} how.submit If it waits for anything before
 *   it sends its change, it must then check `dismissed`.
 * @param {() => any} [how.reopen] Opens the form afresh. It is offered once the form is stale.
 */
export function formDialog({ title, confirm, kind, submit, reopen }, ...fields) {
  const dismissed = new AbortController();
  const sender = submitButton(confirm, { kind });
  const buttons = h("div.row.end", button(t("cancel"), () => dismiss(dialog)), sender);
  const startAgain = () => {
    dialog.close();
    return reopen();
  };
  const send = async (values) => {
    try {
      await submit(values, dismissed.signal);
    } catch (error) {
      if (error.stale && reopen) {
        sender.replaceWith(button(t("startAgain"), startAgain, { kind: "primary" }));
      }
      throw error;
    }
    dialog.close();
  };
  const dialog = openDialog(title, form(send, ...fields, buttons));
  dialog.addEventListener("cancel", (event) => event.target === dialog && dismissed.abort());
  return dialog;
}

/**
 * Asks before a step that cannot be taken back. Its title is also its button.
 * @param {string} title
 * @param {string} explanation
 * @param {(values: any, dismissed: AbortSignal) => any} submit
 * @param {string} [kind]
 */
export function askFirst(title, explanation, submit, kind) {
  formDialog({ title, confirm: title, kind, submit }, h("p", explanation));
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
