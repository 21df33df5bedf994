// What both boards draw alike. Points are `[x, y]` in the drawing's units.

import { svg } from "../core/dom.js";

const LONGEST_NAME = 14;

export const at = ([x, y], more = "") => `translate(${x} ${y}) ${more}`;

export const line = (classes, [x1, y1], [x2, y2]) =>
  svg("line", { class: classes, x1, y1, x2, y2 });

/** The attributes that make a piece answer a tap, and show what it is to the player now. */
export function pieceProps(names, marks, ...classes) {
  const among = (list) => names.some((name) => list?.includes(name));
  return {
    "data-piece": names[0],
    class: [
      ...classes,
      marks.onPiece && "tappable",
      among(marks.highlight) && "picked",
      among(marks.ready) && "ready",
      among(marks.targets) && "target",
    ],
  };
}

export function caption(text, y, classes) {
  const letters = [...text];
  const short =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : text;
  return svg("text.caption", { y, class: classes }, short);
}

/** A word or a number on a coloured pill, centred on `[x, y]`. */
export function pill(classes, text, point) {
  const width = pillWidth(text);
  return svg(
    "g.pill",
    { class: classes, transform: at(point) },
    svg("rect", { x: -width / 2, y: -7.5, width, height: 15, rx: 7.5 }),
    svg("text", { y: 4 }, text),
  );
}

export const pillWidth = (text) => String(text).length * 8 + 7;

export function shot(from, to) {
  const burst = "M0-15 3-5 13-9 6-1 15 5 4 5 3 15-2 6-12 11-6 1-15-5-4-5z";
  return svg("g.shot", line("beam", from, to), svg("path.burst", { d: burst, transform: at(to) }));
}

/** Each typed event of a rule set, as `[kind, fields]`. */
export const eventsOf = (ruleset, { events = [] }) =>
  events.flatMap((event) => Object.entries(event[ruleset] ?? {}));

/** As in "under_shield" for `wordOf("SITE_UNDER_SHIELD", "SITE")`. */
export const wordOf = (value, prefix) => value.slice(prefix.length + 1).toLowerCase();
