// Moving through the log: the buttons, the arrow keys, and a slider with the turns along it.

import { fill, h } from "../core/dom.js";
import { seqOf } from "../game/log.js";
import { iconButton } from "../ui/controls.js";
import { turnStarts } from "./log.js";
import { t } from "./words.js";

const MOST_TURNS_DRAWN = 60;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export function createTransport(view, signal) {
  const { log, head, seq, select } = view;

  /** The next of `stops` in a direction. Under a filter, steps skip the entries that it hides. */
  const beyond = (stops, way) =>
    way > 0 ? stops.find((stop) => stop > seq()) : stops.findLast((stop) => stop < seq());
  const neighbour = (way) => {
    if (log.isFiltered()) return beyond(log.shown().map(seqOf), way);
    return seq() + way >= 0 && seq() + way <= head() ? seq() + way : undefined;
  };
  const nextTurn = (way) => {
    const shown = log.shown();
    const last = log.isFiltered() ? shown.slice(-1).map(seqOf) : [head()];
    return beyond([...turnStarts(shown).map((run) => run.seq), ...last], way);
  };
  const moveTo = (to) => to === undefined || select(to);

  const moves = [
    ["first", () => (seq() > 0 ? 0 : undefined)],
    ["back", () => neighbour(-1)],
    ["next", () => neighbour(1)],
    ["last", () => (seq() < head() ? head() : undefined)],
  ].map(([name, target]) => {
    return { target, button: iconButton(name, t(name), () => moveTo(target())) };
  });
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("entry"),
    oninput: () => select(slider.valueAsNumber),
  });
  const turns = h("div.turns", { "aria-hidden": true });
  const position = h("span.position");

  const onKey = (event) => {
    const way = ARROWS[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    const control = event.target.closest("input, select, textarea, dialog");
    // A filter is chosen with ↑ and ↓, and the slider's own steps know nothing of turns or filters.
    const isOurs = !control || control === slider || control.closest(".filters");
    if (!way || isTaken || !isOurs) return;
    event.preventDefault();
    moveTo(event.shiftKey ? nextTurn(way) : neighbour(way));
  };
  document.addEventListener("keydown", onKey, { signal });

  function draw() {
    slider.max = head();
    slider.value = seq();
    slider.setAttribute("aria-valuetext", t("position", { seq: seq(), head: head() }));
    position.textContent = `${seq()} / ${head()}`;
    // A disabled button would drop the keyboard's focus at either end of the log.
    for (const { button, target } of moves) {
      button.setAttribute("aria-disabled", target() === undefined);
    }
    fill(turns, turnMarks(view));
  }

  const buttons = moves.map((move) => move.button);
  const element = h(
    "div.transport",
    { role: "group", "aria-label": t("steps"), title: t("keys") },
    h("div.track", turns, slider),
    h("div.row.nowrap", buttons.slice(0, 2), position, buttons.slice(2)),
  );
  return { element, draw };
}

function turnMarks({ log, head, seq, select, disputed, turnName }) {
  const along = (at) => Math.max(0, Math.min(100, (100 * at) / (head() || 1)));
  const starts = turnStarts(log.entries);
  const band = ({ turn, seq: first }, place) => {
    const stop = starts[place + 1]?.seq ?? log.entries.length;
    const vars = { from: `${along(first - 0.5)}%`, to: `${along(stop - 0.5)}%` };
    const here = first <= seq() && seq() < stop;
    const props = { vars, class: here && "here", title: turnName(turn) };
    return h("span.band", { ...props, onclick: () => select(first) }, turn);
  };
  return [
    starts.length <= MOST_TURNS_DRAWN && starts.map(band),
    disputed().map((at) => h("span.pin", { vars: { from: `${along(at)}%` } })),
  ];
}
