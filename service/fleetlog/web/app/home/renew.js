import { fill } from "../core/dom.js";

/**
 * Fills an element again, and keeps each part that is the same. Drawing it anew could swallow a tap.
 * @param {HTMLElement} parent
 * @param {...unknown} children
 */
export function renew(parent, ...children) {
  update(parent, fill(parent.cloneNode(), children));
}

/** @type {(old: Node, fresh: Node) => void} */
function update(old, fresh) {
  const parts = [...fresh.childNodes];
  if (parts.length !== old.childNodes.length) {
    fill(old, parts);
    return;
  }
  [...old.childNodes].forEach((part, place) => {
    if (part.cloneNode().isEqualNode(parts[place].cloneNode())) update(part, parts[place]);
    else part.replaceWith(parts[place]);
  });
}
