// The latest break tests, each with its dice and what its owner said was measured.

import { mistakeButton } from "../amend/index.js";
import { seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { diceFaces, disputeButton, sentences } from "../entries/index.js";
import { stands } from "../game/log.js";
import { iconButton } from "../ui/controls.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

const eventOf = ({ entry }) => entry.events?.find(({ name }) => name === "break_test_taken");

/** The tests in dispute, and those taken or ruled on since the visitor did anything else. */
export function latestTests({ log, held, situation }) {
  const standing = log.filter(stands).reverse();
  const isOwn = ({ entry }) => held.some(({ seat }) => seat === entry.actor.seat);
  const movedOn = standing.find((each) => isOwn(each) && !eventOf(each));
  const isNews = ({ entry, ruledIn = [], amendedIn = [] }) =>
    Math.max(entry.seq, ...ruledIn) > (movedOn?.entry.seq ?? 0) ||
    Math.max(...amendedIn) >= (movedOn?.entry.seq ?? 0) ||
    situation.disputes?.some((dispute) => dispute.entry === entry.seq);
  return standing.filter(eventOf).filter(isNews);
}

export function testResult(game, logged, close) {
  const { squadron, seat, situation, roll } = eventOf(logged).squadrons.breakTestTaken;
  const { seq } = logged.entry;
  const open = game.situation.disputes?.filter(({ entry }) => entry === seq) ?? [];
  const rulings = game.log
    .filter(({ entry }) => [...(logged.ruledIn ?? []), ...(logged.amendedIn ?? [])].includes(entry.seq))
    .flatMap(({ entry }) => entry.events);
  const owner = game.held.find((each) => each.seat === seat);
  const rival = game.held.find((each) => each.seat !== seat);
  const mayDispute = rival && !open.some((dispute) => dispute.seat === rival.seat);
  return h(
    "article.card.stack.tight.test-result",
    { class: roll.passed ? "good" : "bad", "aria-label": t("breakTest", { squadron }) },
    h(
      "header.row.nowrap",
      h("h3.grow", squadron, ": ", h("span", roll.passed ? t("passed") : t("failed"))),
      h("small", seatTag(seat, game.info.seats)),
      iconButton("close", t("putAway"), close, { kind: "quiet", "data-key": `close:${seq}` }),
    ),
    h(
      "div.row",
      diceFaces({ faces: roll.dice, sides: 6 }),
      h("span", t("successes", { count: roll.successes ?? 0, needed: roll.needed })),
    ),
    h("div.row.inputs", inputsOf(situation, game.situation.state.squadrons).map((words) => badge(words))),
    open.map(({ text }) => h("p.notice.warn", t("disputed", { text }))),
    rulings.length > 0 && h("div.notice.info", sentences(rulings)),
    logged.undoneRulings?.map((ruling) => h("p.notice.info", t("rulingUndone", { seq: ruling }))),
    h(
      "div.row.end",
      owner && mistakeButton(owner, { seq }),
      mayDispute && disputeButton(seq, (command) => rival.play(command)),
    ),
  );
}

function inputsOf({ lost = 0, starting, outOfCommand = false, nearCommodore = false, commodoreDead }, { breakRules }) {
  const range = formatNumber(breakRules.commodoreRange);
  return [
    t("lost", { lost, starting }),
    t(`outOfCommand.${outOfCommand}`),
    commodoreDead ? t("commodoreDead") : t(`near.${nearCommodore}`, { range }),
  ];
}
