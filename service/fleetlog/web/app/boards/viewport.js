// A window on a drawing, which drags, pinches, and answers the wheel, its buttons and the keys.

import { h, svg } from "../core/dom.js";
import { iconButton } from "../ui/controls.js";
import { t } from "./words.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/**
 * @typedef {object} Scene
 * @property {string} backdrop
 * @property {number} pixel How many of its units make a pixel, at a zoom that suits a finger.
 * @property {Box} box What "fit" shows.
 * @property {Box} [bounds] All that there is, if that is more.
 * @property {Box} [focus] Where the player has to tap next.
 * @property {(spot: string, point: DOMPoint) => void} onSpot A tap on something with `data-spot`.
 */

const STEP = 1.4;
const DRAG_PX = 6;
const KEY_PX = 60;
// The screen's pixels to one of the scene's.
const TAPPABLE = 0.7;
const CLOSEST = 3;
const MOST_BOOST = 1.6;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {Element[]} layers
 * @param {(inSight: Box, boost: number, pixel: number) => void} onLook Hears of each new view and
 *   each new scene. `pixel` is one of the screen's, in the scene's units.
 */
export function createViewport(layers, onLook) {
  /** @type {Scene} */
  let scene;
  /** The part in view, or null for the whole `scene.box`. */
  let chosen = null;
  /** A close-up of `scene.focus`, which lasts until that goes or the player moves the view. */
  let closeUp = null;
  let onPiece;
  /** The picture's size on the screen. Asking the element for it would lay out the whole page. */
  let frame = { width: 0, height: 0 };

  const view = () => closeUp ?? chosen ?? scene.box;
  const scaleOf = ({ width, height }) =>
    scene.pixel * Math.min(frame.width / width, frame.height / height);

  function look(box) {
    [chosen, closeUp] = [box, null];
    apply();
  }

  function apply() {
    const { x, y, width, height } = view();
    const viewBox = `${x} ${y} ${width} ${height}`;
    if (picture.getAttribute("viewBox") !== viewBox) picture.setAttribute("viewBox", viewBox);
    const scale = scaleOf(view());
    // Names and numbers shrink less than the map does.
    const boost = clamp(TAPPABLE / scale, 1, MOST_BOOST);
    if (scale) onLook(framed(view(), scale), boost, scene.pixel / scale);
    picture.classList.toggle("zoomed", view() !== scene.box);
  }

  /** All that the screen shows at this scale, with the box in the middle. */
  function framed(box, scale) {
    const [width, height] = [frame.width, frame.height].map((side) => (side * scene.pixel) / scale);
    const { x, y } = centreOf(box);
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  function zoom(factor, about = centreOf(view())) {
    const from = view();
    const by = Math.min(factor, Math.max(CLOSEST / scaleOf(from), 1));
    const to = {
      x: about.x - (about.x - from.x) / by,
      y: about.y - (about.y - from.y) / by,
      width: from.width / by,
      height: from.height / by,
    };
    look(scaleOf(to) > scaleOf(scene.bounds ?? scene.box) ? to : (scene.bounds ?? null));
  }

  function pan(dx, dy) {
    const from = view();
    if (from === scene.box && !scene.bounds) return;
    const { x, y, width, height } = scene.bounds ?? scene.box;
    const [centre, scale] = [centreOf(from), scaleOf(from) / scene.pixel];
    look({
      ...from,
      x: clamp(centre.x - dx / scale, x, x + width) - from.width / 2,
      y: clamp(centre.y - dy / scale, y, y + height) - from.height / 2,
    });
  }

  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) pan(...ARROWS[event.key].map((sign) => sign * KEY_PX));
    else if (event.key === "+" || event.key === "=") zoom(STEP);
    else if (event.key === "-") zoom(1 / STEP);
    else if (event.key === "0") look(null);
    else return;
    event.preventDefault();
  }

  function onwheel(event) {
    // A plain wheel scrolls the page, unless the player is already working with the board.
    if (!event.ctrlKey && document.activeElement !== picture) return;
    event.preventDefault();
    zoom(STEP ** clamp(-event.deltaY / 60, -1, 1), pointAt(picture, event));
  }

  function onclick(event) {
    const { spot, piece = null } = event.target.closest("[data-spot], [data-piece]")?.dataset ?? {};
    if (spot) scene.onSpot(spot, pointAt(picture, event));
    else onPiece?.(piece, event);
  }

  function closeUpOf(focus) {
    const current = chosen ?? scene.box;
    if (!focus || !frame.width || scaleOf(current) >= TAPPABLE) return null;
    const scale = Math.min(scaleOf(focus), 1);
    return scale > scaleOf(current) ? framed(focus, scale) : null;
  }

  const picture = svg("svg.board-picture", {
    tabindex: 0,
    role: "img",
    "aria-label": t("board"),
    onkeydown,
    onwheel,
    onclick,
  });
  picture.append(...layers);
  // Until it is zoomed, a finger on the board still scrolls the page. Changing `touch-action` to
  // stop that would restyle every shape.
  const holdPage = (event) => view() !== scene.box && event.cancelable && event.preventDefault();
  picture.addEventListener("touchmove", holdPage, { passive: false });
  followPointers(picture, pan, (factor, event) => zoom(factor, pointAt(picture, event)));
  new ResizeObserver(([{ contentRect }]) => {
    frame = contentRect;
    if (scene) apply();
  }).observe(picture);
  const element = h(
    "div.board-view",
    picture,
    h(
      "div.board-zoom",
      iconButton("plus", t("zoomIn"), () => zoom(STEP)),
      iconButton("minus", t("zoomOut"), () => zoom(1 / STEP)),
      iconButton("fit", t("fit"), () => look(null)),
    ),
  );

  /** @param {Scene} next */
  function show(next, onTap) {
    if (JSON.stringify(next.focus) !== JSON.stringify(scene?.focus)) {
      scene = next;
      closeUp = closeUpOf(next.focus);
    }
    [scene, onPiece] = [next, onTap];
    element.dataset.backdrop = scene.backdrop;
    element.style.setProperty("--pixel", `${scene.pixel}px`);
    picture.style.aspectRatio = scene.box.width / scene.box.height;
    apply();
  }
  return { element, show };
}

/** Where a pointer is, in the drawing's own units. */
function pointAt(element, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
}

/** One pointer drags and two pinch. Neither ends in a tap. */
function followPointers(element, pan, pinch) {
  const pointers = new Map();
  let dragged = false;
  const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, event);
  });
  element.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !event.buttons || (!dragged && gap(event, last) < DRAG_PX)) return;
    dragged = true;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((each) => each !== event);
    if (other) pinch(gap(event, other) / (gap(last, other) || 1), other);
    else pan(event.clientX - last.clientX, event.clientY - last.clientY);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    element.addEventListener(name, ({ pointerId }) => pointers.delete(pointerId));
  }
  element.addEventListener("click", (event) => dragged && event.stopImmediatePropagation(), true);
}

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
