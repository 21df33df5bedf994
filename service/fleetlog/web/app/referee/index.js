// Referee mode, for a seat's phone beside a real table.
//
// refereePanel(game) -> HTMLElement, which redraws itself. `game` comes from game/index.js.
// Every button stands for an action that the server listed, so there are no rules here.

import { fill, h, useStyles } from "../core/dom.js";
import { fleetView } from "./fleet.js";
import { Moves } from "./moves.js";
import { latestTests, testResult } from "./results.js";
import { dueTests } from "./tests.js";
import { turnBar } from "./turn.js";

await useStyles("./referee.css", import.meta.url);

export function refereePanel(game) {
  const panel = h("section.referee.stack");
  const news = h("div.news.stack", { tabindex: -1 });
  const moves = new Moves(game);
  const due = dueTests(game, moves);
  let announced;

  game.subscribe(() => {
    moves.update();
    const state = game.situation.state.squadrons;
    const results = latestTests(game);
    fill(
      news,
      due.draw(state),
      results.map((logged) => testResult(game, logged)),
    );
    const seats = [game.seat, ...state.seats.filter((seat) => seat !== game.seat)];
    fill(
      panel,
      news,
      turnBar(game, moves, state),
      h("div.fleets", seats.map((seat) => fleetView(game, moves, state, seat))),
    );

    // A loss is often reported from far down the list, and its test must not appear out of sight.
    const fresh = [due.shown(), ...results.map(({ entry }) => entry.seq)].filter(Boolean);
    if (announced && fresh.some((each) => !announced.includes(each))) {
      news.scrollIntoView({ block: "nearest" });
      if (document.activeElement === document.body) news.focus({ preventScroll: true });
    }
    announced = fresh;
  });
  return panel;
}
