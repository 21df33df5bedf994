// Narrows the timeline. The choices are what this log holds, and the server does the matching.

import { fill, h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { button, field } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { t } from "./words.js";

export function filterBar({ log, seats, description }) {
  const menus = {
    turn: menu(description.turnLabel, (logged) => [logged.turn ?? 0]),
    seat: menu(t("filter.seat"), () => seats),
    subject: menu(t("filter.subject"), (logged) => logged.subjects ?? []),
    kind: menu(t("filter.kind"), kindsOf, (kind) => description.eventLabel(kind)),
  };
  const all = Object.values(menus);
  const count = h("small.muted.grow", { role: "status" });
  const clear = button(t("clear"), reset, { kind: "quiet", class: "small" });
  let seen = 0;

  function apply() {
    const [turn, seat, subject, kind] = all.map(({ control }) => control.value || undefined);
    const filter = { turn: turn && Number(turn), seat, subject, kinds: kind && [kind] };
    log.setFilter(turn || seat || subject || kind ? filter : null).catch(report);
  }

  function reset() {
    for (const { control } of all) control.value = "";
    menus.turn.control.focus();
    apply();
  }

  function draw() {
    const fresh = log.entries.slice(seen);
    seen = log.entries.length;
    for (const each of all) each.learn(fresh);
    const found = t(log.isFiltered() ? "found" : "entries", { count: log.shown().length });
    const text = log.isSifting() ? t("searching") : found;
    if (count.textContent !== text) count.textContent = text;
    clear.hidden = !log.isFiltered();
  }

  const element = h(
    "div.filters",
    { role: "search", onchange: apply },
    all.map((each) => each.element),
    h("div.row", count, clear),
  );
  return { element, draw };
}

const kindsOf = ({ entry }) => (entry.events ?? []).map((event) => event.name);

function menu(label, valuesOf, labelOf = String) {
  const known = new Set();
  const control = h("select", h("option", { value: "" }, t("any")));
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return {
    control,
    element: field(label, control),
    learn(entries) {
      const before = known.size;
      for (const value of entries.flatMap(valuesOf)) known.add(String(value));
      if (known.size === before) return;
      const options = [...known]
        .sort((a, b) => compare(labelOf(a), labelOf(b)))
        .map((value) => h("option", { value }, labelOf(value)));
      const chosen = control.value;
      fill(control, control.firstChild, options).value = chosen;
    },
  };
}
