// A group of SVG elements that are kept from one picture to the next.

import { svg } from "../core/dom.js";

/**
 * @typedef {object} Item
 * @property {string} key The same for items that look the same.
 * @property {() => Element} draw
 */

/** Laying out a large fleet afresh is slow, so only what has changed is touched. */
export class Layer {
  /** @type {Map<string, Element>} */
  #drawn = new Map();

  /** @param {string} selector */
  constructor(selector) {
    this.element = svg(selector);
  }

  /**
   * @param {Item[]} items From back to front.
   * @returns {Element[]} One for each item.
   */
  show(items) {
    const before = this.#drawn;
    this.#drawn = new Map();
    const elements = items.map(({ key, draw }) => {
      const element = this.#drawn.get(key) ?? before.get(key) ?? draw();
      this.#drawn.set(key, element);
      return element;
    });
    for (const [key, element] of before) if (!this.#drawn.has(key)) element.remove();
    let next = this.element.firstElementChild;
    for (const element of this.#drawn.values()) {
      if (element === next) next = element.nextElementSibling;
      else this.element.insertBefore(element, next);
    }
    return elements;
  }
}
