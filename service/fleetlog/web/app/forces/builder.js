// The page on which a force is built, with its points and its problems always in sight.

import { fill, h } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { href } from "../core/router.js";
import { button, field, iconButton, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { describeForces } from "./calls.js";
import { areUnsaved, findForce, nameOf, saveForce } from "./collection.js";
import { Draft } from "./draft.js";
import { faultsAt } from "./faults.js";
import { downloadForce } from "./files.js";
import { holdsItems, isWithin, itemsIn } from "./items.js";
import { purposeOf } from "./purpose.js";
import { listSection } from "./rows.js";
import { savingNote } from "./saving.js";
import {
  checker,
  faultsIn,
  placeInWords,
  pointsText,
  problemText,
  verdictBadge,
} from "./verdict.js";
import { t } from "./words.js";

/** @import { Field } from "../forms/fields.js" */
/** @import { Check } from "./messages.js" */
/** @import { Builder } from "./draft.js" */

const TYPING_MS = 250;

/** @param {import("../core/router.js").Page} page */
export async function showBuilder({ root, path: [, id], query, signal, setTitle }) {
  const saved = findForce(id);
  const form = saved && (await describeForces(saved.force.ruleset, signal));
  if (!saved || !form) throw new Refusal({ code: "not_found", message: t("noSuchForce") });
  const { back = href(["forces"]), venue = {} } = purposeOf(query);
  const draft = new Draft(saved, form);
  const [lists, bar] = [h("div.stack"), h("div.force-bar.row.nowrap")];

  /** @type {Check} */
  let check = {};
  /** @type {((check: Check) => void)[]} */
  let followers = [];
  const update = () => followers.forEach((follower) => follower(check));
  const recheck = checker(venue, signal, (latest) => {
    check = latest;
    update();
    drawBar(false);
  });

  /** @type {Builder} */
  const builder = {
    draft,
    signal,
    follow(follower) {
      followers.push(follower);
      follower(check);
    },
    reveal(place) {
      for (const { index } of place.matchAll(/\]/g)) draft.fold(place.slice(0, index + 1), true);
      draw();
      const holds = (/** @type {Element} */ element) =>
        element
          .getAttribute("data-place")
          ?.split(" ")
          .some((outer) => isWithin(place, outer));
      [...lists.querySelectorAll("[data-place]")].findLast(holds)?.scrollIntoView();
    },
  };
  const references = form.fields.filter(({ name }) => form.references?.[name]);
  const outermost = form.fields.filter(holdsItems);
  const shown = [...references, ...outermost];
  const draw = () => {
    followers = [];
    fill(
      lists,
      references.map((each) => referenceChooser(builder, each)),
      outermost.map((field) => listSection(builder, { field, place: field.name })),
      faultsAt(builder, (place) => !shown.some(({ name }) => isWithin(place, name))),
    );
  };
  const done = linkButton(t("done"), back, { kind: "primary" });
  const drawBar = (/** @type {boolean} */ isStale) => {
    fill(bar, verdictButton(builder, check, isStale), done);
  };

  let timer = 0;
  const checkAfter = (/** @type {number} */ ms) => {
    drawBar(true);
    clearTimeout(timer);
    timer = setTimeout(() => recheck(draft.force), ms);
  };
  draft.addEventListener("edit", () => {
    update();
    checkAfter(TYPING_MS);
  });
  draft.addEventListener("reshape", () => {
    draw();
    checkAfter(0);
  });

  await recheck(draft.force);
  draw();
  setTitle(nameOf(draft.force));
  root.classList.add("narrow", "force-builder");
  fill(
    root,
    h("h1.visually-hidden", nameOf(draft.force)),
    nameRow(draft),
    notesCard(draft),
    lists,
    bar,
  );
}

/** @param {Draft} draft */
function nameRow(draft) {
  const oninput = () => draft.set([draft.force], { name: input.value });
  const maxlength = draft.form.fields.find(({ name }) => name === "name")?.most;
  const props = { value: draft.force.name, maxlength, autocomplete: "off", oninput };
  const input = /** @type {HTMLInputElement} */ (h("input.force-name", props));
  return h(
    "div.stack.tight",
    h(
      "div.row.nowrap.name-row",
      field(t("name"), input),
      iconButton("download", t("download"), () => downloadForce(draft.force)),
    ),
    savingStatus(draft),
  );
}

/**
 * The storage can fill up at any change, when the head of the page may be out of sight.
 * @param {Draft} draft
 */
function savingStatus(draft) {
  const status = h("div", savingNote(t("savedHere")));
  let wasUnsaved = areUnsaved();
  const update = () => {
    if (areUnsaved() === wasUnsaved) return;
    wasUnsaved = areUnsaved();
    fill(status, savingNote(t("savedHere")));
    if (wasUnsaved) toast(t("unsaved"), "warn");
  };
  for (const change of ["edit", "reshape"]) draft.addEventListener(change, update);
  return status;
}

/**
 * What the server understood of an uploaded file, until the player has read it.
 * @param {Draft} draft
 */
function notesCard({ saved }) {
  if (!saved.notes?.length) return null;
  const dismiss = () => {
    saveForce(Object.assign(saved, { notes: [] }));
    card.remove();
  };
  const card = h(
    "section.notice.info.understood",
    { "aria-label": t("understood") },
    h("h2", t("understood")),
    h(
      "ul",
      saved.notes.map((note) => h("li", problemText(note))),
    ),
    button(t("gotIt"), dismiss, { class: "small" }),
  );
  return card;
}

/**
 * A choice of one item by its name, such as the model that carries the Commodore.
 * @param {Builder} builder
 * @param {Field} described
 */
function referenceChooser(builder, { name, label, noneLabel = t("nobody"), help }) {
  const { draft, follow } = builder;
  const onchange = () => draft.set([draft.force], { [name]: list.value || null });
  const props = { onchange, "aria-label": label, "data-key": name };
  const list = /** @type {HTMLSelectElement} */ (h("select", props));
  const faults = faultsAt(builder, (place) => place === name);
  const card = h("div.card.stack.tight", { "data-place": name }, field(label, list, help), faults);
  let offered = "";
  follow(() => {
    const ids = itemsIn(draft.force, draft.form.references?.[name] ?? "").map(({ id }) => id);
    // Drawing it again would close it under the player's finger.
    if (offered !== JSON.stringify(ids)) {
      fill(
        list,
        ["", ...ids].map((value) => h("option", { value }, value || noneLabel)),
      );
      offered = JSON.stringify(ids);
    }
    list.value = draft.force[name] ?? "";
    card.hidden = ids.length === 0;
  });
  return card;
}

/** @type {(builder: Builder, check: Check, isStale: boolean) => HTMLElement} */
function verdictButton({ draft, reveal }, check, isStale) {
  const list = () => {
    const rows = faultsIn(check).map((fault) => {
      const go = () => {
        dialog.close();
        reveal(fault.field);
      };
      const where = placeInWords(draft.form.fields, draft.force, fault.field);
      return button(problemText(fault, where), go, { class: ["fault", fault.tone] });
    });
    const body = rows.length > 0 ? h("div.menu", rows) : h("p", t("noProblems"));
    const dialog = openDialog(pointsText(check), body);
  };
  const element = button(null, list, { kind: "quiet", class: "verdict", "data-key": "verdict" });
  const verdict = isStale ? h("span.badge", t("checking")) : verdictBadge(check);
  element.append(h("strong", pointsText(check)), verdict);
  return element;
}
