// Ways to tell the visitor something.

import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

const TOAST_MS = 6000;

/** @typedef {"good" | "bad" | "warn" | "info"} Tone */

/** @param {Tone} [tone] */
export const badge = (text, tone) => h("span.badge", { class: tone }, text);

/** @param {Tone} tone */
export const notice = (tone, ...children) => h("div.notice", { class: tone }, children);

/** What stands in for a list with nothing in it. */
export function emptyState(iconName, title, ...children) {
  return h("div.empty", icon(iconName), h("h2", title), children);
}

/**
 * @param {Tone} [tone]
 * @param {{ lasting?: boolean }} [how] A lasting one stays until it is tapped or replaced.
 */
export function toast(text, tone, { lasting = false } = {}) {
  const props = { class: [tone, lasting && "lasting"], onclick: () => element.remove() };
  const element = h("div.toast", props, text, lasting && icon("close"));
  // A modal dialog covers the rest of the page.
  const inDialog = [...document.querySelectorAll("dialog[open] > .toasts")].at(-1);
  for (const earlier of document.querySelectorAll(".toast")) earlier.remove();
  (inDialog ?? document.getElementById("toasts")).append(element);
  if (!lasting) setTimeout(() => element.remove(), TOAST_MS);
}

/** Shows an error as a toast. Leaving a page is no error. */
export function report(error) {
  if (error.name !== "AbortError") toast(wordsFor(error), "bad");
}

export function failurePage(error) {
  const locked = ["unauthenticated", "forbidden"].includes(error.code);
  return h(
    "div.page",
    { role: "alert" },
    emptyState(
      "warning",
      locked ? t("locked") : t("failed"),
      h("p", wordsFor(error)),
      locked && h("p", t("lockedHint")),
      h(
        "div.row",
        h("button.button.primary", { onclick: error.reload ? reload : refresh }, t("tryAgain")),
        h("a.button", { href: "#/" }, t("allGames")),
      ),
    ),
  );
}

/** Asks the server first, lest the app give way to the browser's own error page. */
function reload() {
  call("ShareService/DescribeServer").then(() => location.reload(), report);
}

function wordsFor(error) {
  if (error.name === "Refusal") return error.message;
  console.error(error);
  return t("fault");
}
