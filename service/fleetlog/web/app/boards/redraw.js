// Keeps a drawing up to date and legible.

/**
 * Makes `element`'s children look like those of `model`, and touches only what differs: laying out
 * a large fleet afresh at every tap is slow. Listeners are not carried over.
 */
export function patch(element, model) {
  const [present, wanted] = [[...element.childNodes], [...model.childNodes]];
  if (present.length !== wanted.length) return element.replaceChildren(...wanted);
  wanted.forEach((next, index) => {
    const node = present[index];
    if (node.isEqualNode(next)) return;
    if (node.nodeName !== next.nodeName || node instanceof Text) return node.replaceWith(next);
    for (const name of node.getAttributeNames()) {
      if (!next.hasAttribute(name)) node.removeAttribute(name);
    }
    for (const { name, value } of next.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    patch(node, next);
  });
}

// The share of a line's height, above and below, that its letters leave empty.
const LEADING = 0.2;

/** Hides each name that would run into a number or an earlier name. Zooming in makes room. */
export function thinOutNames(picture) {
  const measure = (element) => {
    const { left, right, top, bottom, height } = element.getBoundingClientRect();
    return { element, left, right, top: top + height * LEADING, bottom: bottom - height * LEADING };
  };
  const all = (selector) => Array.from(picture.querySelectorAll(selector), measure);
  const taken = all(".vitals");
  for (const name of all(".caption")) {
    const isCovered = taken.some((box) => overlap(box, name));
    name.element.toggleAttribute("data-covered", isCovered);
    if (!isCovered) taken.push(name);
  }
}

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
