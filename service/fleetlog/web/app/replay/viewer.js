// The replay itself, of a game on the server or in a file: the board, the entry and the timeline.

import { createBoard, piecesOf } from "../boards/board.js";
import { seatTag } from "../boards/seats.js";
import { fill, h, useStyles } from "../core/dom.js";
import { href, rewrite } from "../core/router.js";
import { entryCard, workingOf } from "../entries/index.js";
import { openDialog } from "../ui/dialog.js";
import { report, toast } from "../ui/notices.js";
import { filterBar } from "./filters.js";
import { createLog } from "./log.js";
import { createTimeline } from "./timeline.js";
import { createTransport } from "./transport.js";
import { t } from "./words.js";

await useStyles("./replay.css", import.meta.url);

// Safari throws if the address changes as often as scrubbing would change it.
const ADDRESS_DELAY_MS = 300;
const SLOW_MS = 700;

/**
 * @typedef {object} Source
 * @property {import("../forms/description.js").Description} description
 * @property {string[]} seats
 * @property {() => object} latest The `fleetlog.v1.Situation` after its last entry.
 * @property {string[]} route The page's path, to which an entry's number is added.
 * @property {(request: object) => Promise<object>} search As SearchEntries.
 * @property {(seq: number) => Promise<{ situation: object, traces?: object[], explained: object }>} moment
 */

/**
 * @param {Source} source
 * @param {object} options
 * @param {string} [options.wanted] The entry that the address names.
 * @param {URLSearchParams} options.query The filters that the address names.
 * @param {AbortSignal} options.signal
 * @param {(logged: object) => import("../core/dom.js").Child} [options.buttonsFor]
 */
export function createViewer(source, { wanted, query, signal, buttonsFor }) {
  const head = () => source.latest().seq ?? 0;
  const isNamed = /^\d+$/.test(wanted) && Number(wanted) <= head();
  let following = !isNamed && !source.latest().result;
  let seq = isNamed ? Number(wanted) : following ? head() : 0;
  if (wanted && !isNamed) toast(t("noSuchEntry", { seq: wanted }), "warn");
  let moment = null;
  let drawn = {};
  let fetching = false;
  let addressTimer;

  const log = createLog(source.search, draw);
  const view = {
    log,
    head,
    select,
    seats: source.seats,
    description: source.description,
    turnName: (turn = 0) => source.description.turnName(turn),
    seq: () => seq,
    linkTo: (to) => href([...source.route, to]),
    isDisputed: (at) => view.disputed().includes(at),
    disputed: () => (source.latest().disputes ?? []).map((dispute) => dispute.entry ?? 0),
  };
  const board = createBoard(source.seats, source.description);
  const transport = createTransport(view, signal);
  const timeline = createTimeline(view);
  const filters = filterBar(view, query, writeAddress);
  const standing = h("div.row.standing");
  const card = h("div", { "aria-live": "polite" });
  const working = h("div.card", { hidden: true });
  const behind = h("p.notice.warn.behind", { role: "status", hidden: true });

  /** The address holds the filters, so that they outlast a reload or a change of language. */
  function writeAddress() {
    if (!signal.aborted) rewrite([...source.route, seq], filters.chosen());
  }

  function select(to) {
    seq = Math.max(0, Math.min(to, head()));
    following = seq === head();
    clearTimeout(addressTimer);
    addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
    draw();
    fetchMoment().catch(report);
  }

  /** One call at a time, always for the entry now chosen, so that scrubbing builds no queue. */
  async function fetchMoment() {
    if (fetching) return;
    fetching = true;
    try {
      while (moment?.seq !== seq) {
        const slow = setTimeout(() => (behind.hidden = !moment), SLOW_MS);
        moment = { seq, ...(await source.moment(seq)) };
        clearTimeout(slow);
        const { situation, traces, explained } = moment;
        board.show(situation, { traces, highlight: explained.entry.subjects, onPiece });
        fill(standing, scoresOf(situation, view));
        fill(working, workingOf(explained)).hidden = false;
        draw();
      }
      behind.hidden = true;
    } finally {
      fetching = false;
    }
  }

  function draw() {
    // The card waits for its board, so that the two always show the same entry.
    const logged = moment && (log.entries[moment.seq] ?? moment.explained.entry);
    element.setAttribute("aria-busy", moment?.seq !== seq);
    behind.textContent = moment?.seq === seq ? "" : t("behind", { seq, shown: moment?.seq });
    const disputed = view.isDisputed(moment?.seq);
    const { mayAmend } = source.latest();
    // Drawing it again for no reason would drop a selection, and make a screen reader repeat it.
    if (logged && (logged !== drawn.logged || disputed !== drawn.disputed || mayAmend !== drawn.mayAmend)) {
      drawn = { logged, disputed, mayAmend };
      const { seats, linkTo } = view;
      fill(card, entryCard(logged, { seats, linkTo, disputed, buttons: buttonsFor?.(logged) }));
    }
    for (const part of [transport, filters, timeline]) part.draw();
  }

  function onPiece(id) {
    const piece = piecesOf(moment.situation, source.seats).get(id);
    if (piece) openDialog(t("afterEntry", { seq: moment.seq }), piece.card());
  }

  /** A link to another entry of this game needs no new page. */
  function followLink(event) {
    const [, base, to] = event.target.closest("a")?.hash?.match(/^(.*)\/(\d+)$/) ?? [];
    if (base !== href(source.route) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    select(Number(to));
    card.scrollIntoView({ block: "nearest" });
  }

  transport.element.append(behind);
  const element = h(
    "div.replay",
    { onclick: followLink },
    h("section.replay-board", { "aria-label": t("board") }, standing, board.element),
    transport.element,
    h("section.replay-entry.stack", { "aria-label": t("thisEntry") }, card, working),
    h("section.replay-log.card", { "aria-label": t("timeline") }, [
      filters.element,
      timeline.element,
    ]),
  );

  return {
    ...view,
    element,
    /** Resolves once the chosen entry is drawn, which does not wait for the rest of the log. */
    start: fetchMoment,
    /** Call it when the source's `latest` has changed. */
    update() {
      if (following && seq !== head()) return select(head());
      draw();
      fetchMoment().catch(report);
    },
  };
}

function scoresOf({ seq = 0, turn, scores = {}, result }, { seats, turnName }) {
  const verdict = result && (result.winner ? t("won", { seat: result.winner }) : t("draw"));
  return [
    h("span.grow", h("b", verdict || turnName(turn)), " ", h("small.muted", t("afterEntry", { seq }))),
    seats.map((seat) => h("span", seatTag(seat, seats), " ", h("b", scores[seat] ?? 0))),
  ];
}
