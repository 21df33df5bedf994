// Narrows the timeline. The choices are what this log holds, and the server does the matching.

import { fill, h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { button, field } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { t } from "./words.js";

/** `query` has the choices to start with, and `onChoice` hears of each new one. */
export function filterBar({ log, seats, description }, query, onChoice) {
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

  const chosen = () =>
    Object.fromEntries(Object.entries(menus).map(([name, { control }]) => [name, control.value]));

  function apply() {
    sift();
    onChoice();
  }

  function sift() {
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
  for (const [name, each] of Object.entries(menus)) each.choose(query.get(name));
  // The rest of the replay must exist before the log tells it of a change.
  if (all.some(({ control }) => control.value)) queueMicrotask(sift);
  return { element, draw, chosen };
}

const kindsOf = ({ entry }) => (entry.events ?? []).map((event) => event.name);

function menu(label, valuesOf, labelOf = String) {
  const known = new Set();
  const control = h("select", h("option", { value: "" }, t("any")));
  const { compare } = new Intl.Collator(language(), { numeric: true });

  function offer(values, chosen) {
    const before = known.size;
    for (const value of values) known.add(String(value));
    if (known.size === before) return;
    const options = [...known]
      .sort((a, b) => compare(labelOf(a), labelOf(b)))
      .map((value) => h("option", { value }, labelOf(value)));
    fill(control, control.firstChild, options).value = chosen;
  }

  return {
    control,
    element: field(label, control),
    learn: (entries) => offer(entries.flatMap(valuesOf), control.value),
    choose: (value) => value && offer([value], value),
  };
}
