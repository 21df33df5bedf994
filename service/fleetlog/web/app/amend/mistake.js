// "This was a mistake": a player says what was wrong with an entry, and proposes the corrections.

import { fill, h } from "../core/dom.js";
import { entryCard } from "../entries/index.js";
import { button, chips, field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { commandEditor } from "./command-form.js";
import { correctableIn, correctionBasis } from "./correctable.js";
import { correctionEditor, withPreview } from "./correction-form.js";
import { facesEditor } from "./faces.js";
import { suggest, suggestionView } from "./suggestion.js";
import { t } from "./words.js";

/** @import { Correctable } from "./correctable.js" */
/** @import { Entry, Game } from "./types.js" */
/** @typedef {{ seq: number } | { subject: string }} Where An entry, or a model that one changed. */
/**
 * One way to say what was wrong.
 * @typedef {object} Way
 * @property {HTMLElement} element
 * @property {() => { corrections: object[], basis: object }} read
 */

/**
 * @param {Game} game
 * @param {Where} where
 * @param {Record<string, any>} [look] As for `button`.
 */
export function mistakeButton(game, where, look) {
  const own = { icon: "edit", class: "small", "data-key": `mistake:${Object.values(where)}` };
  const isOffered = Boolean(game.seat && game.situation.mayAmend);
  return isOffered && button(t("mistake"), () => askToAmend(game, where), { ...own, ...look });
}

/**
 * @param {Game} game
 * @param {Where} where
 */
export async function askToAmend(game, where) {
  const { mistake, refusal } = await suggest(game, where);
  const named = "subject" in where ? [where.subject] : mistake?.subjects;
  const correctable = await correctableIn(game, { named });
  /** @type {Record<string, () => Way>} */
  const ways = {};
  if (!refusal) {
    const { entry } = mistake;
    const before = { seq: entry.seq - 1, json: true, picture: true };
    const { situation } = await game.ask("GameService/GetGame", before);
    ways.never = () => never(game, entry);
    ways.mistyped = () => mistyped(game, entry, commandEditor(game, entry.command.json, situation));
  }
  ways.byHand = () => byHand(correctable);

  const slot = h("div");
  /** @type {Way} */
  let way;
  const choose = (/** @type {string} */ name) => fill(slot, (way = ways[name]()).element);
  const first = refusal ? "byHand" : mistake.entry.rolls ? "mistyped" : "never";
  choose(first);

  const submit = (/** @type {{ reason: string }} */ { reason }) => {
    const { corrections, basis } = way.read();
    return game.play({ amend: { corrections, reason, entry: mistake?.entry.seq } }, { basis });
  };
  /** @type {[string, string][]} */
  const options = Object.keys(ways).map((name) => [name, t(name)]);
  formDialog(
    { title: t("title"), confirm: t("propose"), submit, reopen: () => askToAmend(game, where) },
    mistake && entryCard(mistake, { seats: game.info.seats }),
    !refusal && chips(t("whatWasWrong"), options, { value: first, onchange: choose }),
    slot,
    field(t("reasonIfAny"), h("input", { name: "reason", autocomplete: "off" }), t("needsConsent")),
  ).classList.add("roomy");
}

/** @type {(game: Game, entry: Entry) => Way} */
function never(game, { seq }) {
  const suggestion = suggestionView(game, () => {});
  suggestion.ask({ seq, never: true });
  return suggestion;
}

/** @type {(game: Game, entry: Entry, editor: ReturnType<typeof commandEditor>) => Way} */
function mistyped(game, { seq, rolls = [] }, editor) {
  const byServer = rolls.some(({ typedBy }) => !typedBy);
  const faces = facesEditor(byServer ? [] : rolls);
  const suggestion = suggestionView(game, ({ refusal, rolls: used = [], dice }) => {
    if (!refusal && !byServer && game.situation.dice === "DICE_MODE_TABLE") faces.show(used, dice);
  });
  const ask = () => suggestion.ask({ seq, fields: JSON.stringify(editor.changed()), dice: faces.read() });
  suggestion.ask();
  const inputs = h("div.stack", { oninput: ask, onchange: ask }, faces.element, editor.element);
  return { element: h("div.stack", inputs, suggestion.element), read: suggestion.read };
}

/** @type {(correctable: Correctable) => Way} */
function byHand(correctable) {
  const editor = correctionEditor(correctable);
  return {
    element: withPreview(correctable, editor),
    read: () => ({ corrections: editor.read(), basis: correctionBasis(correctable, editor.forms()) }),
  };
}
