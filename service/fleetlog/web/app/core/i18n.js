// English and Russian. Each feature keeps its phrases beside it, in a file named `…words.js`.

import { kept } from "./storage.js";

const LANGUAGES = ["en", "ru"];

let current = [kept.get("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(
  (tag) => LANGUAGES.includes(tag),
);

export const language = () => current ?? "en";

export function setLanguage(tag) {
  current = tag;
  kept.set("language", tag);
}

/**
 * Makes a feature's `t(key, values)` from `{ key: [english, russian] }`.
 *
 * A phrase names its values in braces. One that depends on `count` is an object of plural forms:
 * `[{ one, other }, { one, few, many }]`. `t.or(key, fallback)` is for keys that come from the
 * server, which may know words that this app does not.
 */
export function words(table) {
  const t = (key, values = {}) => {
    const phrase = table[key][LANGUAGES.indexOf(language())];
    const form =
      typeof phrase === "string"
        ? phrase
        : (phrase[new Intl.PluralRules(language()).select(values.count)] ?? phrase.few);
    return form.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  };
  t.or = (key, fallback) => (Object.hasOwn(table, key) ? t(key) : fallback);
  t.table = table;
  return t;
}

export const formatNumber = (number, options) => number.toLocaleString(language(), options);

/** The browser's own variety of the language, since English clocks and dates differ by country. */
function locale() {
  const variety = new RegExp(`^${language()}-[A-Z]{2}$`);
  return navigator.languages.find((tag) => variety.test(tag)) ?? language();
}

/** A timestamp of the API, as a date and time, or as a time alone if it is today's. */
export function formatTime(timestamp) {
  const date = new Date(timestamp);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale(), {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}
