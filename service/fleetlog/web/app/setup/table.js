// The first step of a new game: who plays, and on what table.

import { clockControl } from "../clock/control.js";
import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { go } from "../core/router.js";
import { splitScenario } from "../forces/calls.js";
import { ruleOptionsOf } from "../forms/description.js";
import { fieldsEditor } from "../forms/editor.js";
import { button, field, fileButton, form, select, submitButton } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { startOf, stepsBar } from "./steps.js";
import { diceChips } from "./terms.js";
import { terrainEditor } from "./terrain.js";
import { readText } from "./text.js";
import { t } from "./words.js";

/** @import { Field } from "../forms/fields.js" */
/** @import { SetUp } from "./steps.js" */

const NAME_LENGTH = 20;
const TITLE_LENGTH = 200;

/** @param {SetUp} setUp */
export async function tableStep(setUp) {
  const slot = h("div");
  let latest = 0;
  const draw = async () => {
    const own = ++latest;
    const drawn = await tableForm(setUp, draw);
    if (own === latest) fill(slot, drawn);
  };
  await draw();
  return [stepsBar(setUp, false), slot];
}

/** @type {(setUp: SetUp, redraw: () => Promise<void>) => Promise<HTMLElement>} */
async function tableForm(setUp, redraw) {
  const { plan, terms, route } = setUp;
  const start = await startOf(setUp);
  const table = () => plan.appliedTo(start.table);
  const [players, launch] = [h("div.terms"), h("div.launch")];
  const forget = () => {
    plan.update({ edits: {}, terrain: undefined });
    return redraw();
  };
  const edited = h(
    "div.row.spread.nowrap",
    h("small.muted", t("changesKept")),
    button(t("reset"), forget, { icon: "undo", class: "small" }),
  );
  const names = sideNames(table().seats, (seats) => {
    note("seats", seats);
    drawPlayers();
  });

  /** @type {boolean | undefined} As the form was last drawn. */
  let isReal;
  const isInvitation = () => terms.seating(isReal).opponent === "friend";
  const drawLaunch = () =>
    fill(launch, submitButton(isInvitation() ? terms.inviteLabel : t("toForces")));
  const drawPlayers = () => {
    const dice = diceChips(table().dice ?? "server", (value) => note("dice", value));
    const [opponent, side, open] = terms.seatingControls({ isReal, seats: table().seats });
    const clock = clockControl(table().clock, (value) => note("clock", value));
    fill(players, opponent, side, dice, open, clock);
    names.hidden = !isReal;
    size.hidden = Boolean(isReal);
    drawLaunch();
  };
  const terrain = terrainEditor(setUp, table, ({ picture, problem }) => {
    edited.hidden = !plan.isEdited;
    // A table that cannot be played on may have no picture either.
    if (!problem) plan.update({ isReal: !picture });
    if (isReal === plan.isReal) return;
    isReal = plan.isReal;
    drawPlayers();
  });
  /** @type {(key: string, value: unknown, before?: unknown) => void} */
  const note = (key, value, before) => {
    plan.note(key, value, before);
    terrain.refresh();
  };
  const [size, rules] = optionsOf(setUp, (fields) => {
    const editor = fieldsEditor(fields, table().options ?? {}, undefined, { sets: true });
    editor.follow((key, value, before) => note("options", { [key]: value }, { [key]: before }));
    return editor.element;
  });
  const limit = fieldsEditor([limitField()], table());
  limit.follow(note);
  const title = titleField(table().title, (value) => note("title", value));

  const next = async () => {
    const { problem } = await terrain.settled();
    if (problem) throw new Refusal({ code: "invalid", ...problem });
    if (isInvitation()) return terms.invite(table());
    go([...route, "forces"]);
  };
  await terrain.settled();
  players.addEventListener("change", drawLaunch);
  return form(
    next,
    h(
      "section.card.stack",
      startChooser(setUp, start, redraw),
      size,
      terrain.element,
      limit.element,
      edited,
    ),
    h("details.card.rule-options", h("summary", t("ruleOptions")), rules),
    h("section.card.stack", h("h2", t("whoPlays")), names, players, title),
    launch,
  );
}

/** @type {(value: string | undefined, onchange: (title: string) => void) => HTMLElement} */
function titleField(value, onchange) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    onchange(target.value.trim());
  const props = { value, maxlength: TITLE_LENGTH, autocomplete: "off", oninput };
  return field(t("gameTitle"), h("input", props));
}

/** @returns {Field} */
function limitField() {
  const words = { label: t("pointsLimit"), noneLabel: t("noLimit") };
  return { kind: "KIND_WHOLE_NUMBER", name: "points_limit", least: 1, nullable: true, ...words };
}

/**
 * The options that set the table's size, and the others.
 * @param {SetUp} setUp
 * @param {(fields: Field[]) => HTMLElement} editorOf
 */
function optionsOf({ described, stock }, editorOf) {
  const all = ruleOptionsOf(described);
  const size = all.filter(({ name }) => stock.form.sizeOptions?.includes(name));
  return [editorOf(size), editorOf(all.filter((each) => !size.includes(each)))];
}

/** @type {(setUp: SetUp, start: { name: string, about?: string }, redraw: () => Promise<void>) => HTMLElement} */
function startChooser({ plan, samples, described, signal }, { name: value, about }, redraw) {
  /** @type {[string, string][]} */
  const starts = samples.map(({ name, label }) => [name, label]);
  if (plan.file) starts.push([plan.file.name, plan.file.name]);
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    plan.update({ start: target.value });
    redraw().catch(report);
  };
  const open = async (/** @type {File} */ file) => {
    const { table, sides } = await tableIn(await readText(file), signal);
    if (table.ruleset !== described.name) {
      throw new Refusal({ code: "invalid", message: t("otherRules", { name: file.name }) });
    }
    // Whoever chooses a file wants the table as it is written there.
    const fresh = { edits: {}, terrain: undefined };
    plan.update({ ...fresh, start: file.name, file: { name: file.name, table, sides } });
    await redraw();
  };
  return h(
    "div.stack.tight",
    h(
      "div.row.spread",
      h("h2", t("theTable")),
      fileButton(t("tableFromFile"), open, { class: "small" }),
    ),
    starts.length > 1 && [
      field(t("startFrom"), select(starts, { value, onchange, "data-key": "start" })),
      h("small.muted", about),
    ],
  );
}

/**
 * A file may hold a whole scenario, or a table alone.
 * @type {(text: string, signal: AbortSignal) => ReturnType<typeof splitScenario>}
 */
async function tableIn(text, signal) {
  try {
    return await splitScenario(text, signal);
  } catch (error) {
    const preview = await call("ForceService/PreviewTable", { table: text }, { signal }).catch(
      () => null,
    );
    if (!preview || preview.problem) throw error;
    return { table: JSON.parse(preview.table), sides: [] };
  }
}

/** @type {(seats: string[], onchange: (seats: string[]) => void) => HTMLElement} */
function sideNames(seats, onchange) {
  const oninput = () => onchange(inputs.map(({ value }, place) => value.trim() || seats[place]));
  const inputs = seats.map((value) => {
    const props = { value, maxlength: NAME_LENGTH, autocomplete: "off", oninput };
    return /** @type {HTMLInputElement} */ (h("input", props));
  });
  const labelled = inputs.map((input, place) => field(t("sideName", { number: place + 1 }), input));
  return h("div.row.nowrap.side-names", { "data-field": "seats" }, labelled);
}
