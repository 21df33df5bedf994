// The game's name, its score, whose move it is, and the commands that every game has.

import { seatClass, seatTag } from "../boards/seats.js";
import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { opponentName } from "../league/opponent.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { badge } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { toolbar } from "./commands.js";
import { showHelp } from "./help.js";
import { t } from "./words.js";

export function header(game) {
  const { tournament, parent } = game.info;
  const scores = h("div.scores");
  const [turn, status] = [h("span.muted"), h("span", { role: "status" })];
  game.subscribe(() => {
    fill(
      scores,
      game.info.seats.map((seat) => score(game, seat)),
    );
    turn.textContent = game.description.turnName(game.situation.turn ?? 0, game.situation.lastTurn);
    // A screen reader says it again whenever it is replaced.
    const next = statusOf(game);
    if (!next.isEqualNode(status.firstChild)) fill(status, next);
  });
  return h(
    "header.play-head",
    h(
      "div.naming",
      h("h1", titleOf(game.info)),
      h(
        "div.row",
        status,
        turn,
        opponentName(game),
        button(t("help"), () => showHelp(game), { kind: "quiet", class: "help" }),
        !game.seat && badge(t(game.you ? "judging" : "watching")),
        parent && badge(t("fork"), "warn"),
        tournament &&
          h("a.back", { href: href(["tournament", tournament]) }, icon("trophy"), t("tournament")),
      ),
    ),
    scores,
    toolbar(game),
  );
}

function score({ info, situation, seat: mine }, seat) {
  const acting = !situation.result && situation.toAct?.includes(seat);
  return h(
    "div.score",
    { class: [seatClass(seat, info.seats), acting && "acting"] },
    seatTag(seat, info.seats),
    seat === mine && h("small.muted", t("you")),
    h("strong", situation.scores?.[seat] ?? 0),
  );
}

function statusOf({ situation: { result, paused, toAct = [] }, seat, botToAct }) {
  if (result) return badge(t("finished"));
  if (paused) return badge(t("paused"), "warn");
  const others = toAct.filter((each) => each !== seat);
  if (toAct.includes(seat) && !(botToAct && others.length)) return badge(t("yourMove"), "good");
  return badge(t("waitingFor", { seats: others.join(", ") }), "info");
}
