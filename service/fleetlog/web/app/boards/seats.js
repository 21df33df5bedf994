// A colour for each seat.

import { h, useStyles } from "../core/dom.js";

await useStyles("./seats.css", import.meta.url);

const COLOURS = ["red", "blue", "green", "yellow"];
const NAMES = [/^(red|красн)/i, /^(blue|син)/i, /^(green|зел[её]н)/i, /^(yellow|ж[её]лт)/i];

/** The class that sets `--seat`. A seat that is named for a colour gets it. */
export function seatClass(seat, seats) {
  const wishes = seats.map((name) => NAMES.findIndex((pattern) => pattern.test(name)));
  const granted = wishes.map((wish, index) => (wishes.indexOf(wish) === index ? wish : -1));
  const spare = COLOURS.filter((_, index) => !granted.includes(index));
  const colours = granted.map((wish) => COLOURS[wish] ?? spare.shift());
  return `seat-${colours[seats.indexOf(seat)] ?? "none"}`;
}

/** A seat's name in its colour. */
export const seatTag = (seat, seats) => pieceTag(seat, seat, seats);

/** A piece's name in its seat's colour. */
export const pieceTag = (id, seat, seats) =>
  h("span.seat-tag", { class: seatClass(seat, seats) }, id);
