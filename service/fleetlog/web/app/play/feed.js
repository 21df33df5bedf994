// The latest entries, newest first.

import { mistakeButton } from "../amend/index.js";
import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { disputeButton, entryCard } from "../entries/index.js";
import { stands } from "../game/log.js";
import { button } from "../ui/controls.js";
import { confirmCommand } from "./commands.js";
import { t } from "./words.js";

const PAGE = 8;

export function feed(game) {
  const list = h("div.stack.tight");
  let shown = PAGE;

  const earlier = async () => {
    shown += 2 * PAGE;
    if (shown > game.log.length) await game.loadEarlier();
    draw();
  };
  const draw = () => {
    const entries = game.log.slice(-shown).reverse();
    const tip = entries.find(stands);
    fill(
      list,
      entries.map((logged) => card(game, logged, logged === tip)),
      entries.at(-1).entry.seq > 0 && button(t("earlier"), earlier, { "data-key": "earlier" }),
    );
  };
  game.subscribe(draw, ["log", "lastListed"]);
  const replay = h("a", { href: href(["replay", game.id]) }, t("replay"));
  return h("section.feed.stack.tight", h("div.row.spread", h("h2", t("log")), replay), list);
}

/** An action that stands, and that cost something or took typed dice. Undo serves for the rest. */
function mayBeMistaken({ description }, logged) {
  const { events = [], rolls = [] } = logged.entry;
  const matters = events.some(({ name }) => description.emphasis(name));
  return stands(logged) && (matters || rolls.some(({ typedBy }) => typedBy));
}

function card(game, logged, isTip) {
  const { seq = 0 } = logged.entry;
  const offered = (name) => game.lastListed.find((action) => action.name === name);
  const look = { icon: "undo", kind: "quiet", class: "small", "data-key": `rewind:${seq}` };
  const undo = offered("undo");
  const rewind = () => confirmCommand(game, { ...undo, fields: { ...undo.fields, to: seq } });
  const author = game.held.find(({ seat }) => seat === logged.entry.actor.seat);
  const buttons = [
    offered("dispute") && disputeButton(seq, (sent) => game.play(sent), "quiet"),
    undo && stands(logged) && !isTip && button(t("rewind"), rewind, look),
    author && mayBeMistaken(game, logged) && mistakeButton(author, { seq }, { kind: "quiet" }),
  ].filter(Boolean);
  return entryCard(logged, {
    seats: game.info.seats,
    disputed: game.situation.disputes?.some(({ entry = 0 }) => entry === seq),
    linkTo: (to) => href(["replay", game.id, to]),
    buttons: buttons.length > 0 && buttons,
  });
}
