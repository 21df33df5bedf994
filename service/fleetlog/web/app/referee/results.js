// The latest break tests, each with its dice and what its owner said was measured.

import { seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { diceFaces, disputeButton, sentences } from "../entries/index.js";
import { stands } from "../game/log.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

const eventOf = ({ entry }) => entry.events?.find(({ name }) => name === "break_test_taken");

/** The tests in dispute, and those taken or ruled on since the visitor did anything else. */
export function latestTests({ log, seat, situation }) {
  const standing = log.filter(stands).reverse();
  const movedOn = standing.find((each) => each.entry.actor.seat === seat && !eventOf(each));
  const isNews = ({ entry, ruledIn = [] }) =>
    Math.max(entry.seq, ...ruledIn) > (movedOn?.entry.seq ?? 0) ||
    situation.disputes?.some((dispute) => dispute.entry === entry.seq);
  return standing.filter(eventOf).filter(isNews);
}

export function testResult(game, logged) {
  const { squadron, seat, situation, roll } = eventOf(logged).squadrons.breakTestTaken;
  const { seq } = logged.entry;
  const open = game.situation.disputes?.filter(({ entry }) => entry === seq) ?? [];
  const rulings = game.log
    .filter(({ entry }) => logged.ruledIn?.includes(entry.seq))
    .flatMap(({ entry }) => entry.events);
  const mayDispute = seat !== game.seat && !open.some((dispute) => dispute.seat === game.seat);
  return h(
    "article.card.stack.tight.test-result",
    { class: roll.passed ? "good" : "bad", "aria-label": t("breakTest", { squadron }) },
    h(
      "header.row.spread",
      h("h3", squadron, ": ", h("span", roll.passed ? t("passed") : t("failed"))),
      h("small", seatTag(seat, game.info.seats)),
    ),
    h(
      "div.row",
      diceFaces({ faces: roll.dice, sides: 6 }),
      h("span", t("successes", { count: roll.successes ?? 0, needed: roll.needed })),
    ),
    h("div.row.inputs", inputsOf(situation).map((words) => badge(words))),
    open.map(({ text }) => h("p.notice.warn", t("disputed", { text }))),
    rulings.length > 0 && h("div.notice.info", sentences(rulings)),
    mayDispute && h("div.row.end", disputeButton(seq, (command) => game.play(command))),
  );
}

function inputsOf({ lost = 0, starting, outOfCommand = false, nearCommodore = false, commodoreDead }) {
  return [
    t("lost", { lost, starting }),
    t(`outOfCommand.${outOfCommand}`),
    commodoreDead ? t("commodoreDead") : t(`near.${nearCommodore}`),
  ];
}
