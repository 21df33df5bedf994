// A game, for its players and for those who watch.

import { createBoard, drawable, hasCards, inWords } from "../boards/board.js";
import { fill, h, useStyles } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { loaded } from "../core/router.js";
import { followGame } from "../game/index.js";
import { switchButton } from "../referee/turn.js";
import { titleOf } from "../ui/title.js";
import { banners } from "./banners.js";
import { createDesk } from "./desk.js";
import { feed, latest } from "./feed.js";
import { header } from "./header.js";
import { t } from "./words.js";

await useStyles("./play.css", import.meta.url);

/** @param {import("../core/router.js").Page} page */
export async function show(page) {
  const [, id] = page.path;
  if (!id) throw new Refusal({ code: "not_found", message: t("noGame") });
  const game = await followGame(id, { ...page, picture: true });
  const refereed = game.situation.state.squadrons?.options.mode === "MODE_REFEREE";
  const [table, desk] = refereed && game.seat ? await realTable(game) : drawnTable(game);
  const event = game.info.tournament && (await loaded(import("../tournament/strip.js")));

  page.setTitle(titleOf(game.info));
  page.root.classList.add("play");
  fill(
    page.root,
    header(game),
    event && event.tableStrip(game.info, page.signal),
    banners(game),
    h(
      "div.play-columns",
      h("div.play-table.stack", table),
      h("div.play-side.stack", desk, feed(game), forces(game)),
    ),
  );
}

async function realTable(game) {
  const { refereePanel } = await loaded(import("../referee/index.js"));
  return [refereePanel(game)];
}

function drawnTable(game) {
  const board = createBoard(game.info.seats, game.description);
  return [board.element, [latest(game), handOver(game), createDesk(game, board)]];
}

/** Two players may share one device, which then passes to whoever has to act or answer. */
function handOver(game) {
  const row = h("div.row.hand-over");
  const draw = () => {
    const { toAct = [], proposal, result } = game.situation;
    const isAwaited = (seat) => (proposal ? seat !== proposal.seat : toAct.includes(seat));
    const offer = (seat) => {
      const kind = isAwaited(seat) ? "primary" : "quiet";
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
  const draw = () =>
    details.open && fill(body, inWords(game.situation, game.info.seats, game.description));
  const summary = h("summary", t(hasCards(game.situation) ? "forces" : "state"));
  const details = h("details.forces", { ontoggle: draw }, summary, body);
  game.subscribe(draw, ["situation"]);
  return details;
}
