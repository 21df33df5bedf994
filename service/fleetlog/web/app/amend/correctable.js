// What can be corrected in a game, and whether that has changed since a form showed it.

import { Basis } from "../core/basis.js";
import { valueLabel } from "../forms/fields.js";
import { t } from "./words.js";

/** @import { Situation } from "../boards/messages.js" */
/** @import { Values } from "../forms/fields.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{ subject?: string, fields?: string[], values?: Values }} Form */
/**
 * @typedef {object} Correctable
 * @property {Game} game
 * @property {number} seq The entry after which the rest was read.
 * @property {Form[]} forms
 * @property {Form[]} atStart The same forms as the game began.
 * @property {Situation} situation With its picture.
 * @property {Form} [likely] The form to offer first.
 */

/**
 * @param {Game} game
 * @param {{ seq?: number, named?: string[] }} [about] `named` are the ids that an entry names.
 * @returns {Promise<Correctable>}
 */
export async function correctableIn(game, { seq = game.seq, named = [] } = {}) {
  const [forms, atStart, { situation }] = await Promise.all([
    formsAt(game, seq),
    formsAt(game, 0),
    game.ask("GameService/GetGame", { seq, json: true, picture: true }),
  ]);
  return { game, seq, forms, atStart, situation, likely: likelyOf(named, forms, atStart) };
}

/** @type {(game: Game, seq: number) => Promise<Form[]>} */
const formsAt = async (game, seq) =>
  (await game.ask("DescriptionService/ListCorrectionForms", { seq })).forms ?? [];

/**
 * An entry names who acted, and then whom it was done to, which is what a correction is about.
 * @type {(named: string[], forms: Form[], atStart: Form[]) => Form | undefined}
 */
function likelyOf(named, forms, atStart) {
  const known = [...forms, ...atStart];
  const found = named.flatMap((id) => known.find((form) => idOf(form) === id) ?? []);
  const [actor, target = actor] = found.filter(({ subject }) => subject === found[0].subject);
  return forms.find((form) => form === target);
}

/** @param {Form} form */
export const idOf = ({ subject, values = {} }) => (subject ? String(values[subject]) : t("wholeGame"));

/** @type {(form: Form, forms: Form[]) => Form | undefined} */
export const twinOf = (form, forms) =>
  forms.find((other) => other.subject === form.subject && idOf(other) === idOf(form));

/**
 * Corrections are stale once one of their subjects has other values than the form showed.
 * @param {Correctable} correctable
 * @param {Form[]} shown The forms of those subjects.
 * @param {{ shown: unknown, read: () => Promise<unknown>, tell: (now: any) => string }} [other]
 *   Anything else that the form rests on.
 */
export function correctionBasis({ game, seq }, shown, other) {
  const read = async (/** @type {number} */ now) => {
    const forms = await formsAt(game, now);
    return { forms: shown.map((form) => twinOf(form, forms)), other: await other?.read() };
  };
  const tell = (/** @type {Awaited<ReturnType<typeof read>>} */ now) => {
    const news = shown.map((form, place) => changeIn(game, form, now.forms[place]));
    return [now.other && other?.tell(now.other), ...news].filter(Boolean).join(" ");
  };
  return new Basis({ forms: shown, other: other?.shown }, read, { seq, tell });
}

/** @type {(game: Game, was: Form, now?: Form) => string} */
function changeIn({ description }, was, now) {
  const subject = idOf(was);
  if (!now) return t("isGone", { subject });
  const told = (was.fields ?? []).flatMap((name) => {
    const field = description.field("correct", name);
    const [before, after] = [was, now].map(({ values }) => valueLabel(field, values?.[name]));
    return before === after ? [] : `${field.label} ${before} → ${after}`;
  });
  return told.length > 0 ? `${subject}: ${told.join(", ")}.` : "";
}
