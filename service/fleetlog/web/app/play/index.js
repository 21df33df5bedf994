// A game, for its players and for those who watch.

import { mistakeButton } from "../amend/index.js";
import { createBoard, drawable, hasCards, inWords } from "../boards/board.js";
import { gameClock } from "../clock/index.js";
import { fill, h, useStyles } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { loaded } from "../core/router.js";
import { followGame } from "../game/index.js";
import { keepFresh } from "../game/summaries.js";
import { switchButton } from "../referee/turn.js";
import { report } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { banners } from "./banners.js";
import { createDesk } from "./desk.js";
import { feed } from "./feed.js";
import { header } from "./header.js";
import { explainCitations } from "./help.js";
import { latest } from "./latest.js";
import { mayHaveRematch } from "./result.js";
import { t } from "./words.js";

await useStyles("./play.css", import.meta.url);

const REFRESH_MS = 3000;

const isRefereed = ({ state }) => state.squadrons?.options.mode === "MODE_REFEREE";

/** @param {import("../core/router.js").Page} page */
export async function show(page) {
  const [, id] = page.path;
  if (!id) throw new Refusal({ code: "not_found", message: t("noGame") });
  const taps = (situation) => !isRefereed(situation);
  const game = await followGame(id, { ...page, picture: true, everySeat: true, taps });
  await followSummary(game, page.signal);
  const refereed = isRefereed(game.situation);
  const [table, desk] = refereed && game.seat ? await realTable(game) : drawnTable(game);
  const event = game.info.tournament && (await loaded(import("../tournament/strip.js")));

  page.setTitle(titleOf(game.info));
  page.root.classList.add("play");
  explainCitations(game, page.root);
  fill(
    page.root,
    header(game),
    gameClock(game, page.signal),
    event && event.tableStrip(game.info, page.signal),
    banners(game),
    h(
      "div.play-columns",
      h("div.play-table.stack", table),
      h("div.play-side.stack", desk, feed(game), forces(game)),
    ),
  );
}

/** No entry tells that the bot has failed, or that a rematch has begun. */
async function followSummary(game, signal) {
  const mayChange = () => game.botToAct || (mayHaveRematch(game) && !game.summary?.rematch);
  const refresh = async () => mayChange() && game.refreshSummary();
  if (!game.info.tournament) await game.refreshSummary();
  keepFresh(refresh, { ms: REFRESH_MS, signal }).catch(report);
}

async function realTable(game) {
  const { refereePanel } = await loaded(import("../referee/index.js"));
  return [refereePanel(game)];
}

function drawnTable(game) {
  const board = createBoard(game.info.seats, game.description);
  return [board.element, [latest(game), handOver(game), createDesk(game, board)]];
}

/** Two players may share one device, which then passes to whoever has to act. */
function handOver(game) {
  const row = h("div.row.hand-over");
  const draw = () => {
    const { toAct = [], result } = game.situation;
    const offer = (seat) => {
      const kind = toAct.includes(seat) ? "primary" : "quiet";
      return switchButton(game, seat, { kind, class: "small", "data-key": seat });
    };
    fill(row, !result && game.info.seats.map(offer));
  };
  game.subscribe(draw, ["situation"]);
  return row;
}

/** Every piece in words, which is also the board for those who cannot see it. */
function forces(game) {
  if (!drawable(game.situation)) return null;
  const body = h("div");
  const mend = ({ id, seat, card }) => {
    const owner = card?.lost && game.held.find((each) => each.seat === seat);
    return owner && h("div.row", mistakeButton(owner, { subject: id }));
  };
  const draw = () =>
    details.open && fill(body, inWords(game.situation, game.info.seats, game.description, mend));
  const summary = h("summary", t(hasCards(game.situation) ? "forces" : "state"));
  const details = h("details.forces", { ontoggle: draw }, summary, body);
  game.subscribe(draw, ["situation"]);
  return details;
}
