// Redraws a list without moving it under the player's thumb.

/**
 * Scrolls so that the first `data-anchor` in view stays where it was, whatever `draw` puts above it.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function holdingStill(root, draw) {
  const anchors = () => [...root.querySelectorAll("[data-anchor]")];
  const nameOf = (/** @type {Element} */ element) => element.getAttribute("data-anchor");
  const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const before = anchors().find((each) => topOf(each) >= 0 && topOf(each) < innerHeight);
  const top = before ? topOf(before) : 0;
  draw();
  const after = before && anchors().find((each) => nameOf(each) === nameOf(before));
  if (after && topOf(after) !== top) scrollBy({ top: topOf(after) - top, behavior: "instant" });
}
