// Referee mode, for a seat's phone beside a real table.
//
// refereePanel(game) -> HTMLElement, which redraws itself. `game` comes from game/index.js.
// Every button stands for an action that the server listed, so there are no rules here.

import { fill, h, useStyles } from "../core/dom.js";
import { holdingStill } from "../game/steady.js";
import { fleetView } from "./fleet.js";
import { Moves } from "./moves.js";
import { latestTests, testResult } from "./results.js";
import { dueTests } from "./tests.js";
import { turnBar } from "./turn.js";

await useStyles("./referee.css", import.meta.url);

export function refereePanel(game) {
  const [table, news] = [h("div.stack"), h("div.news", { tabindex: -1 })];
  const panel = h("section.referee.stack", table, news);
  const moves = new Moves(game);
  const due = dueTests(moves);
  const closed = new Set();
  let announced;

  const close = (logged) => {
    closed.add(versionOf(logged));
    draw();
  };
  const draw = () => {
    moves.update();
    const state = game.situation.state.squadrons;
    const results = latestTests(game).filter((logged) => !closed.has(versionOf(logged)));
    const card = (logged) => testResult(game, logged, () => close(logged));
    const seats = [game.seat, ...state.seats.filter((seat) => seat !== game.seat)];
    const fleets = seats.map((seat) => fleetView(game, moves, state, seat));
    holdingStill(panel, () => {
      fill(news, due.draw(state), results.map(card));
      fill(table, turnBar(game, moves, state), h("div.fleets", fleets));
    });

    // The news lies over the foot of the list, so the page moves only for one who is reading the log.
    const fresh = [due.shown(), ...results.map(({ entry }) => entry.seq)].filter(Boolean);
    if (announced && fresh.some((each) => !announced.includes(each))) {
      if (news.getBoundingClientRect().top < 0) news.scrollIntoView({ block: "nearest" });
      if (document.activeElement === document.body || table.contains(document.activeElement)) news.focus({ preventScroll: true });
    }
    announced = fresh;
  };
  game.subscribe(draw);
  return panel;
}

/** A card that was closed comes back when there is more to say of its test. */
const versionOf = ({ entry, disputedIn, ruledIn, amendedIn, undoneRulings }) =>
  JSON.stringify([entry.seq, disputedIn, ruledIn, amendedIn, undoneRulings]);
