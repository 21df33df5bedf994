// Fits the projector's cards on the screen in the largest type that cuts no name.

const MOST_COLUMNS = 8;
const SIZES = { least: 8, legible: 18, most: 96 };

/**
 * Keeps `list` fitted to `frame`. If even the least type is too large, the frame scrolls.
 * @param {HTMLElement} list
 * @param {HTMLElement} frame
 * @param {AbortSignal} signal
 */
export function keepFitted(list, frame, signal) {
  const set = (/** @type {string} */ name, /** @type {number} */ value) =>
    list.style.setProperty(`--${name}`, String(value));
  const isWhole = (/** @type {Element} */ part) => part.scrollWidth <= part.clientWidth;
  const isNarrowEnough = () => [...list.querySelectorAll(".side, .name")].every(isWhole);
  const fits = () => list.offsetHeight <= frame.clientHeight && isNarrowEnough();

  /** The largest size that fits, or 0. */
  const sizeWith = (/** @type {number} */ columns, least = SIZES.least) => {
    set("columns", columns);
    let [found, low, high] = [0, least, SIZES.most];
    // Most counts of columns cannot beat the best so far, and the first try shows that.
    for (let size = low; low <= high; size = Math.floor((low + high) / 2)) {
      set("size", size);
      if (fits()) [found, low] = [size, size + 1];
      else high = size - 1;
    }
    return found;
  };

  const search = () => {
    let best = { columns: 0, size: 0 };
    for (let columns = 1; columns <= Math.min(MOST_COLUMNS, list.children.length); columns++) {
      const size = sizeWith(columns, Math.max(best.size + 1, SIZES.least));
      if (size) best = { columns, size };
    }
    return best;
  };

  const fit = () => {
    list.classList.remove("crowded", "scrolled");
    let best = search();
    // Names matter more than clubs, factions and each table's turn.
    if (best.size < SIZES.legible) {
      list.classList.add("crowded");
      best = search();
    }
    list.classList.toggle("scrolled", best.size === 0);
    set("columns", best.columns);
    set("size", best.size);
  };

  // Cards stay where people have found them, for as long as they fit.
  const refit = () => list.classList.contains("scrolled") || fits() || fit();
  const [resizes, changes] = [new ResizeObserver(fit), new MutationObserver(refit)];
  resizes.observe(frame);
  changes.observe(list, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    changes.disconnect();
  });
}
