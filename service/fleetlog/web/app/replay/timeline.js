// The entries under their turns. Only a stretch of them is drawn, however long the game.

import { byKey, fill, h } from "../core/dom.js";
import { actorName, diceFaces } from "../entries/index.js";
import { seqOf } from "../game/log.js";
import { button } from "../ui/controls.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

const ROWS = 80;
const MOST_FACES = 8;
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

export function createTimeline(view) {
  const { log, seq, select } = view;
  let start = 0;
  let drawn = [];
  let revealed = {};

  const rowOf = (at) => byKey(element, `entry:${at}`);
  const placeOf = (shown, at) => Math.max(0, shown.findLastIndex((each) => seqOf(each) <= at));

  function draw() {
    const shown = log.shown();
    const place = placeOf(shown, seq());
    const nearest = shown[place] && seqOf(shown[place]);
    const hasMoved = revealed.nearest !== nearest || revealed.place !== place;
    if (hasMoved && (place < start || place >= start + ROWS)) start = place - ROWS / 2;
    start = Math.max(0, Math.min(start, shown.length - ROWS));
    const stretch = shown.slice(start, start + ROWS);
    const later = shown.length - start - stretch.length;
    const isEmpty = !shown.length && log.isFiltered() && !log.isSifting();
    const wasOnRow = element.contains(document.activeElement) && document.activeElement.hash;

    // Most steps only move the mark, which costs far less than drawing the rows.
    const inputs = [start, later, isEmpty, view.disputed().join(), ...stretch];
    if (inputs.length !== drawn.length || inputs.some((input, at) => input !== drawn[at])) {
      drawn = inputs;
      fill(
        element,
        start > 0 && pager("earlier", start, -1, stretch[0]),
        byTurn(stretch).map((run) => turnSection(run, view)),
        later > 0 && pager("later", later, 1, stretch.at(-1)),
        isEmpty && h("p.muted", t("noMatch")),
      );
    }
    mark("aria-current", rowOf(seq()), "true", "false");
    mark("tabindex", rowOf(nearest) ?? element.querySelector("a"), "0", "-1");
    if (hasMoved && rowOf(nearest)) {
      revealed = { nearest, place };
      reveal(rowOf(nearest), wasOnRow);
    }
  }

  function mark(name, link, on, off) {
    element.querySelector(`[${name}="${on}"]`)?.setAttribute(name, off);
    link?.setAttribute(name, on);
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page away from the board. */
  function reveal(link, andFocus) {
    const { offsetTop: top, offsetHeight: height } = link;
    const { scrollTop, clientHeight } = element;
    if (top - height < scrollTop || top + height > scrollTop + clientHeight) {
      element.scrollTop = top - (clientHeight - height) / 2;
    }
    if (andFocus) link.focus({ preventScroll: true });
  }

  function pager(name, count, way, edge) {
    const turnPage = () => {
      start += (way * ROWS) / 2;
      draw();
      reveal(rowOf(seqOf(edge)), true);
    };
    return button(t(name, { count }), turnPage, { kind: "quiet", class: "small" });
  }

  function onkeydown(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    // The chosen entry may itself be hidden.
    const next =
      ARROWS[event.key] > 0
        ? log.shown().find((each) => seqOf(each) > seq())
        : log.shown().findLast((each) => seqOf(each) < seq());
    if (next) select(seqOf(next));
  }

  const element = h("div.timeline", { onkeydown });
  return { element, draw };
}

function byTurn(entries) {
  const runs = [];
  for (const logged of entries) {
    if (runs.length && runs.at(-1)[0].turn === logged.turn) runs.at(-1).push(logged);
    else runs.push([logged]);
  }
  return runs;
}

function turnSection(run, view) {
  const rows = run.map((logged) => h("li", row(logged, view)));
  return h("section", h("h3", view.turnName(run[0].turn)), h("ol.plain", rows));
}

function row(logged, { seats, linkTo, isDisputed }) {
  const { entry, undone, ruledIn, undoneRulings, amendedIn } = logged;
  const at = seqOf(logged);
  const [roll] = entry.rolls ?? [];
  return h(
    "a.line",
    { href: linkTo(at), tabindex: -1, "data-key": `entry:${at}` },
    h("span.seq", at),
    h(
      "span.row",
      actorName(entry.actor, seats),
      roll?.faces?.length <= MOST_FACES && diceFaces(roll),
      undone && badge(t("undone")),
      isDisputed(at) ? badge(t("disputed"), "bad") : ruledIn && badge(t("ruledOn"), "info"),
      undoneRulings && !ruledIn && badge(t("rulingUndone"), "warn"),
      amendedIn && badge(t("mended"), "info"),
    ),
    h(undone ? "s.gist" : "span.gist", (entry.events ?? []).map((e) => e.sentence).join(" ")),
  );
}
