// What awaits an official: open disputes, and games that disagree with the result that counts.

import { everyPage } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { noteTournaments } from "../core/keyring.js";
import { href } from "../core/router.js";
import { persist } from "../core/waiting.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notice, report } from "../ui/notices.js";
import { askForResult, askToTakeFromGame } from "./results.js";
import { outcomeText, steady } from "./table.js";
import { t } from "./words.js";

// The hall's stream covers the present round only, and an earlier game can be disputed too.
const LOOK_AGAIN_MS = 30_000;

export function disputeList(event) {
  if (event.role === "organiser") return disputeReminder(event);
  const list = h("section.stack.tight", { "aria-label": t("openDisputes") });
  const { signal } = event.page;
  let latest = 0;
  const load = async () => {
    const turn = ++latest;
    const [request, options] = [{ tournament: event.id }, { token: event.token, signal }];
    const attempt = () => everyPage("JudgeService/ListDisputes", "disputes", request, options);
    const disputes = await persist(attempt, signal);
    noteTournaments(disputes.map((each) => each.game));
    if (turn === latest) fill(list, disputes.map((each) => disputeNotice(event, each)));
  };
  lookAgain(event, load);
  const counts = () => [event.round, event.tables.map((table) => table.game?.openDisputes)];
  return event.view(list, counts, () => {
    load().catch(report);
    return [...list.children];
  });
}

function disputeNotice(event, { game, dispute }) {
  const table = event.tableOf(game.id);
  const side = table?.sides.find(({ seat }) => seat === dispute.seat);
  const name = side ? event.nameOf(side.player) : dispute.seat;
  const place = table ? placeOf(event, table) : game.title;
  return notice(
    "bad",
    icon("flag"),
    h("span.grow", h("b", place, " · ", name, ": "), dispute.text),
    linkButton(t("openReplay"), href(["replay", game.id, dispute.entry ?? 0]), { class: "small" }),
  );
}

const placeOf = (event, { round, number }) =>
  t(round === event.round ? "table" : "resultAt", { round, table: number });

function lookAgain(event, look) {
  const timer = setInterval(() => event.live && look().catch(report), LOOK_AGAIN_MS);
  event.page.signal.addEventListener("abort", () => clearInterval(timer));
}

/** An organiser's token does not rule on disputes. */
function disputeReminder(event) {
  const named = (table) => `${placeOf(event, table)} (${table.sides.map((side) => side.name).join(" — ")})`;
  const disputed = () =>
    [...event.disputed.filter((table) => table.round < event.round), ...event.tables]
      .filter((table) => table.game?.openDisputes)
      .map(named);
  lookAgain(event, () => event.read());
  const draw = (tables) =>
    tables.length > 0 &&
    notice(
      "bad",
      icon("flag"),
      h("span.grow", t("judgeNeeded", { tables: tables.join("; ") })),
      linkButton(t("judges"), event.href("settings"), { class: "small" }),
    );
  return event.view(h("section"), disputed, draw);
}

export function flaggedList(event) {
  const small = { class: "small" };
  const item = (table) => {
    const { round, number, sides, result, cited } = table;
    const said = cited.outcome ? outcomeText(cited.outcome, sides) : t("reopened");
    const values = { round, table: number, said, counts: outcomeText(result, sides) };
    return notice(
      "warn",
      h("p", t("flaggedAt", values)),
      h(
        "div.row",
        cited.outcome && button(t("takeFromGame"), () => askToTakeFromGame(event, table), small),
        button(t("amendResult"), () => askForResult(event, table), small),
        linkButton(t("openReplay"), href(["replay", cited.game, cited.seq]), small),
      ),
    );
  };
  const flagged = () => event.flagged.map(steady);
  return event.view(h("section.stack.tight"), flagged, (tables) => tables.map(item));
}
