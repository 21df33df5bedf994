// A board on which a tap says where something goes. The server decides what it means.

import { createBoard } from "../boards/board.js";
import { Description } from "../forms/description.js";

/** @import { Marks } from "../boards/highlights.js" */
/** @import { Picture } from "../boards/messages.js" */

/**
 * @param {string[]} seats
 * @param {any} described The reply to DescribeRuleSet.
 */
export function placingBoard(seats, described) {
  const board = createBoard(seats, new Description(described));
  board.element.classList.add("placing");
  /**
   * @param {Picture} picture
   * @param {Marks & { onTap?: (point: { x: number, y: number }) => void }} [marks]
   */
  const show = (picture, { onTap, ...marks } = {}) => {
    const box = picture.bounds ?? picture.box;
    const { x = 0, y = 0, width, height } = box;
    const everywhere = { centre: { x, y }, radius: width + height, box };
    const reach = onTap && {
      ...everywhere,
      pick: (/** @type {DOMPoint} */ { x, y }) => onTap({ x, y }),
    };
    board.show({ picture }, { ...marks, reach });
  };
  return { element: board.element, show };
}

/**
 * Makes a function that runs jobs one after another, since each tap builds on the reply to the last.
 * @returns {<T>(job: () => T | Promise<T>) => Promise<T>}
 */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}
