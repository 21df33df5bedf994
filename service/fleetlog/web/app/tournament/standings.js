// The standings. Each row opens to show its arithmetic, as the server wrote it out.

import { h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { checkbox } from "../ui/controls.js";
import { badge, emptyState } from "../ui/notices.js";
import { exportButton } from "./papers.js";
import { groupsOf } from "./table.js";
import { t } from "./words.js";

/** Each tie-break's figure in a row. */
export const TIE_BREAKS = {
  TIE_BREAK_STRENGTH_OF_SCHEDULE: (row) => decimal(row.strengthOfSchedule),
  TIE_BREAK_SCORE_DIFFERENCE: (row) => formatNumber(Number(row.scoreDifference ?? 0), SIGNED),
  TIE_BREAK_SCORE: (row) => formatNumber(Number(row.score ?? 0)),
  TIE_BREAK_EXTENDED_STRENGTH_OF_SCHEDULE: (row) => decimal(row.extendedStrengthOfSchedule ?? "0"),
};

const SIGNED = { signDisplay: "exceptZero" };
const TONES = {
  MARK_WIN: "good",
  MARK_FORFEIT_WIN: "good",
  MARK_BYE: "info",
  MARK_DRAW: "warn",
  MARK_LOSS: "bad",
  MARK_FORFEIT: "bad",
};

export function standingsTab(event) {
  const opened = new Set();
  const body = h("div.card.standings");
  const openAll = ({ target }) => {
    for (const toggle of body.querySelectorAll(`[aria-expanded="${!target.checked}"]`)) {
      toggle.click();
    }
  };
  const draw = ([rows]) =>
    rows.length ? table(event, rows, opened) : emptyState("user", t("noPlayers"));
  return h(
    "section.stack",
    h(
      "div.row.spread",
      checkbox(t("showArithmetic"), { onchange: openAll }),
      exportButton(event, () => ({ document: "DOCUMENT_STANDINGS" })),
    ),
    event.view(body, () => [event.standings, event.info.tieBreaks], draw),
    h("small.muted", t("standingsHint")),
  );
}

/** A player's rounds, and the sums that follow from them. */
export function workingOf(event, { card = [], working = [] }) {
  const line = ({ mark, opponent, scored = 0, conceded = 0 }, index) =>
    h(
      "li",
      h("span.muted", t("round", { round: index + 1 }), ": "),
      t(mark),
      opponent && ` ${scored}:${conceded} (${event.nameOf(opponent)})`,
    );
  return h(
    "div.sums",
    h("ul.plain", card.map(line)),
    h("ul.plain", working.map((sum) => h("li", sum))),
  );
}

function table(event, rows, opened) {
  const { tieBreaks = [] } = event.info;
  const tieBreak = (kind) =>
    h("th.number.tie-break", h("span.long", t(kind)), h("abbr", { title: t(kind) }, t(`${kind}.short`)));
  const head = h(
    "tr",
    h("th.number", { "aria-label": t("rank") }, "#"),
    h("th", t("player")),
    h("th.marks", t("rounds")),
    h("th.number", t("points")),
    tieBreaks.map(tieBreak),
  );
  return h("table", h("thead", head), h("tbody", rows.map((row) => lines(event, row, opened))));
}

function lines(event, row, opened) {
  const { player, name, dropped, card = [], adjustments = [] } = row;
  const { tieBreaks = [] } = event.info;
  const sums = h("td", { colspan: 4 + tieBreaks.length });
  const detail = h("tr.detail", sums);
  const toggle = h("button.disclosure", { type: "button", "data-key": player }, name);
  const show = () => {
    detail.hidden = !opened.has(player);
    toggle.setAttribute("aria-expanded", opened.has(player));
    if (opened.has(player)) sums.replaceChildren(workingOf(event, row));
  };
  const onclick = () => {
    if (!opened.delete(player)) opened.add(player);
    show();
  };
  const mark = (line) =>
    h("span.badge", { class: TONES[line.mark], title: t(line.mark) }, t(`${line.mark}.short`));
  const adjusted = ({ points, reason }) =>
    h("small.adjustment", `${formatNumber(Number(points ?? 0), SIGNED)}: ${reason}`);
  show();
  const summary = h(
    "tr.summary",
    { onclick, class: player === event.me && "mine" },
    h("td.number", row.rank),
    h(
      "td",
      toggle,
      dropped && [" ", badge(t("dropped"))],
      groupsOf(row) && h("small.muted", groupsOf(row)),
      adjustments.map(adjusted),
    ),
    h("td.marks", card.map(mark)),
    h("td.number", h("b", row.points ?? 0)),
    tieBreaks.map((kind) => h("td.number.tie-break", { "data-label": t(`${kind}.short`) }, TIE_BREAKS[kind](row))),
  );
  return [summary, detail];
}

function decimal(fraction) {
  const [above, below = 1] = fraction.split("/");
  return formatNumber(above / below, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
