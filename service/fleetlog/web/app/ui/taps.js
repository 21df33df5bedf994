// One tap does one thing. For a moment after a tap, if anything else has come under the finger, an
// invisible cover lies over that spot and takes the second tap of a double tap.
//
// A control that is still there, with the same label, is left uncovered for quick taps. One that is
// drawn afresh after each tap asks for that with `data-repeats` and a `data-key`.

import { h } from "../core/dom.js";

const DOUBLE_TAP_MS = 400;
const CONTROLS = "a, button, input, label, select, summary, textarea";

const cover = h("div.tap-cover");
let watching = new AbortController();
/** A slow second tap may be pressed in time, and lifted after it. */
let lifted = Promise.resolve();

/** Call it once, for the whole app. */
export function guardTaps() {
  addEventListener("click", onTap, { capture: true });
  cover.addEventListener("pointerdown", () => {
    lifted = new Promise((resolve) => {
      // The click comes straight after the pointer is lifted.
      cover.onpointerup = cover.onpointercancel = () => setTimeout(resolve, DOUBLE_TAP_MS / 4);
      cover.onpointerleave = cover.onpointerup;
    });
  });
  // Focus stays where the first tap put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {MouseEvent} event */
async function onTap({ isTrusted, detail, target, clientX: x, clientY: y }) {
  // A click from the keyboard has no place, and counts no presses.
  if (!isTrusted || detail === 0 || target === cover) return;
  watching.abort();
  const mine = (watching = new AbortController());
  lifted = Promise.resolve();
  coverChanges(x, y, mine.signal);
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  await lifted;
  mine.abort();
}

/**
 * Covers a spot from the first change there until `signal` aborts.
 * @param {number} x
 * @param {number} y
 * @param {AbortSignal} signal
 */
function coverChanges(x, y, signal) {
  const tapped = thingAt(x, y);
  let changed = false;
  const look = () => {
    changed ||= !isSame(tapped, thingAt(x, y));
    // Nothing outside a modal dialog can lie above it.
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (changed && cover.parentElement !== top) top.append(cover);
  };
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  const observer = new MutationObserver(look);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  addEventListener("scroll", look, { capture: true, signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cover.remove();
  });
}

/** @typedef {{ identity: unknown, looks: string }} Thing */

/** @type {(x: number, y: number) => Thing} */
function thingAt(x, y) {
  const element = document.elementFromPoint(x, y) ?? document.body;
  const control = /** @type {?HTMLElement} */ (element.closest(CONTROLS));
  // What a tap on a picture means depends on how the picture lies.
  if (!control) return { identity: element, looks: JSON.stringify(element.getBoundingClientRect()) };
  const { repeats, key } = control.dataset;
  if (repeats !== undefined && key) return { identity: key, looks: "" };
  return { identity: control, looks: `${control.getAttribute("aria-label")} ${control.textContent}` };
}

/** @type {(one: Thing, other: Thing) => boolean} */
const isSame = (one, other) => one.identity === other.identity && one.looks === other.looks;
