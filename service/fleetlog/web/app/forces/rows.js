// A force's lists, as rows that unfold. Items that are alike share a row, and are edited together.

import { fill, h } from "../core/dom.js";
import { fieldsEditor } from "../forms/editor.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { badge } from "../ui/notices.js";
import { askWhatToAdd } from "./classes.js";
import { faultsAt, ownFaults } from "./faults.js";
import {
  fieldsOfItem,
  holdsItems,
  isWithin,
  listNameOf,
  placesOf,
  runsOf,
  stemOf,
} from "./items.js";
import { nounOf, summaryOf, titleOf } from "./summary.js";
import { faultsIn } from "./verdict.js";
import { t } from "./words.js";

/** @import { Field } from "../forms/fields.js" */
/** @import { Builder, Draft, List, Removal } from "./draft.js" */
/** @import { Run } from "./items.js" */

/**
 * @param {Builder} builder
 * @param {List} list
 * @returns {HTMLElement}
 */
export function listSection(builder, list) {
  const { draft, reveal } = builder;
  const { field, place } = list;
  const items = draft.itemsOf(list);
  const runs = isCounted(draft, list)
    ? runsOf(items)
    : items.map((item, start) => ({ start, items: [item] }));
  const removals = draft.removals.filter((removal) => removal.place === place);
  const rows = [
    ...removals.map((gone) => ({ start: gone.start, row: removedRow(draft, list, gone) })),
    ...runs.map((run) => ({ start: run.start, row: itemRow(builder, list, run) })),
  ].sort((one, other) => one.start - other.start);
  const ask = () =>
    askWhatToAdd(builder, list, (item, isBlank) => {
      const added = draft.add(list, item);
      if (isBlank) reveal(added);
    });
  const label = t("add", { noun: nounOf(field).toLowerCase() });
  return h(
    "section.force-list",
    { "aria-label": field.label, "data-place": place },
    h(isOutermost(list) ? "h2" : "h3", field.label),
    rows.map(({ row }) => row),
    faultsAt(builder, (faulty) => faulty === place),
    items.length < (field.most ?? Infinity) &&
      button(label, ask, { icon: "plus", class: "adder", "data-key": `add:${place}` }),
  );
}

/** @param {List} list */
const isOutermost = ({ field, place }) => place === field.name;

/**
 * Whether its items come in numbers, as models and fighters do. They carry nothing with a name of
 * its own on the table, so one can stand for all.
 * @param {Draft} draft
 * @param {List} list
 */
function isCounted({ form: { idLists = [] } }, list) {
  const name = listNameOf(list.place);
  const carries = idLists.some((other) => other.startsWith(`${name}.`));
  return !isOutermost(list) && idLists.includes(name) && !carries;
}

/** @type {(draft: Draft, list: List, removal: Removal) => HTMLElement} */
function removedRow(draft, list, removal) {
  const name = titleOf(list.field, removal);
  const look = { icon: "undo", class: "small", "aria-label": t("takeBackNamed", { name }) };
  return h(
    "div.removed-row.row.nowrap",
    h("span.grow.muted", t("removed", { name })),
    button(t("takeBack"), () => draft.takeBack(list, removal), look),
  );
}

/** @type {(builder: Builder, list: List, run: Run) => HTMLElement} */
function itemRow(builder, list, run) {
  const { draft, follow } = builder;
  const places = placesOf(list.place, run);
  const [title, brief, marks] = [h("strong"), h("small.muted.brief"), h("span.marks")];
  const heading = h("summary", icon("next"), h("span.grow", title, brief), marks);
  const open = places.some((place) => draft.unfolded.has(place));
  const look = { open, "data-place": places.join(" ") };
  const row = /** @type {HTMLDetailsElement} */ (h("details.force-row", look, heading));
  // A large force has thousands of controls, so a row gets its own only once it is unfolded.
  const complete = () => row.children.length > 1 || row.append(itemBody(builder, list, run));
  heading.addEventListener("click", () => {
    for (const place of places) draft.fold(place, !row.open && place === places[0]);
    complete();
  });
  if (open) complete();

  follow((check) => {
    const name = titleOf(list.field, run);
    const [worst] = faultsIn(check, (field) => places.some((place) => isWithin(field, place)));
    const each = run.items[0].points ?? 0;
    const cost = places.reduce((sum, place) => sum + Number(check.costs?.[place] ?? each), 0);
    row.setAttribute("aria-label", name);
    row.classList.toggle("faulty", worst?.tone === "bad");
    title.textContent = name;
    brief.textContent = summaryOf(list.field, run.items[0]);
    fill(
      marks,
      worst &&
        badge([icon("warning"), h("span.visually-hidden", t(`has.${worst.tone}`))], worst.tone),
      cost > 0 && h("span.cost", cost),
    );
  });
  return row;
}

/** @type {(builder: Builder, list: List, run: Run) => HTMLElement} */
function itemBody(builder, list, run) {
  const place = `${list.place}[${run.start}]`;
  const fields = fieldsOfItem(list.field);
  const explained = fields.filter(({ help }) => help);
  const inner = (/** @type {Field} */ field) =>
    listSection(builder, { field, place: `${place}.${field.name}` });
  return h(
    "div.force-body",
    valuesOf(builder.draft, list, run),
    ownFaults(builder, list, run),
    explained.length > 0 &&
      h(
        "details.meanings",
        h("summary", t("meanings")),
        explained.map(({ label, help }) => h("p", h("b", label), ". ", help)),
      ),
    fields.filter(holdsItems).map(inner),
    toolsOf(builder, list, run),
  );
}

/** @type {(draft: Draft, list: List, run: Run) => HTMLElement} */
function valuesOf(draft, list, { items }) {
  const fields = fieldsOfItem(list.field).filter((field) => !holdsItems(field));
  const name = items.length > 1 ? stemOf(items[0].id) : items[0].id;
  const editor = fieldsEditor(fields, { ...items[0], id: name }, undefined, { compact: true });
  editor.follow((key, value) => {
    if (key === "id") draft.rename(items, String(value).trim());
    else draft.set(items, { [key]: value });
  });
  return editor.element;
}

/** @type {(builder: Builder, list: List, run: Run) => HTMLElement} */
function toolsOf({ draft, reveal }, list, { start, items }) {
  const end = start + items.length;
  const noun = nounOf(list.field).toLowerCase();
  const isFull = draft.itemsOf(list).length >= (list.field.most ?? Infinity);
  const key = (/** @type {string} */ name) => ({
    "data-key": `${name}:${list.place}[${start}]`,
    "data-repeats": true,
  });
  const more = () => draft.add(list, items[items.length - 1], end);
  const fewer = () => draft.remove(list, end - 1, 1, { forGood: true });
  const counted = isCounted(draft, list);
  const copy = () => {
    // Under the same name it would only join this row.
    const id = counted ? t("copyOf", { name: stemOf(items[0].id) }) : items[0].id;
    draft.fold(`${list.place}[${start}]`, false);
    reveal(draft.add(list, { ...items[0], id }, end));
  };
  return h(
    "div.row.end.tools",
    counted &&
      h(
        "div.row.nowrap.counter",
        { role: "group", "aria-label": t("howMany") },
        iconButton("minus", t("fewer"), fewer, { disabled: items.length === 1, ...key("fewer") }),
        h("output", items.length),
        iconButton("plus", t("more"), more, { disabled: isFull, ...key("more") }),
      ),
    button(t("copy"), copy, {
      icon: "copy",
      class: "small",
      disabled: isFull,
      "aria-label": t("copyNamed", { noun }),
    }),
    button(t("remove"), () => draft.remove(list, start, items.length), {
      kind: "danger",
      class: "small",
      "aria-label": t("removeNamed", { noun }),
    }),
  );
}
