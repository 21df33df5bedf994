// The board of `space`.

import { svg } from "../../core/dom.js";
import { at, caption, eventsOf, line, pieceProps, pill, pillWidth, shot } from "../marks.js";
import { seatClass } from "../seats.js";
import { boxAround } from "../viewport.js";
import { centre, mapCorners, middleOf, outlines, PITCH } from "./hexes.js";
import { hull, isSmall } from "./hulls.js";
import { scenery } from "./scenery.js";

export { notes, pieces, roster } from "./forces.js";

const WIDEST_SHOWN_WHOLE = 8;

export const hasPositions = () => true;

/** @returns {import("../viewport.js").Scene} */
export function paint(state, marks) {
  const units = Object.entries(state.units ?? {})
    .filter(([, unit]) => unit.hexes)
    .sort(([a, first], [b, second]) => isSmall(first) - isSmall(second) || a.localeCompare(b));
  const nudges = nudgesFor(units);
  const place = (id) => {
    const hexes = state.units[id]?.hexes;
    const [dx, dy] = nudges.get(id) ?? [0, 0];
    const [x, y] = hexes ? middleOf(hexes.map(centre)) : [];
    return hexes && [x + dx, y + dy];
  };
  const { spots = [], aim, ghost } = marks;
  const spotLayer = spots.map(spot);
  const inHand = (marks.highlight ?? []).flatMap((id) => state.units[id]?.hexes ?? []);
  const hexes = [...inHand, ...spots.map((each) => each.at)];
  const taps = [...hexes.map(centre), ...(marks.targets ?? []).map(place)];
  return {
    theme: "space",
    ...extent(state, units),
    focus: spots.length ? boxAround(taps.filter(Boolean), PITCH * 0.7) : undefined,
    onSpot: (index) => spots[index].pick(),
    // A group for each layer, so that a change in one leaves the others as they are.
    drawing: [
      svg("g", scenery(state)),
      svg("g", !marks.spotsFirst && spotLayer),
      svg("g", units.map(([id, unit]) => piece(id, unit, nudges.get(id), state, marks))),
      svg("g", marks.spotsFirst && spotLayer),
      svg(
        "g.overlay",
        traces(eventsOf("space", marks), place),
        aim && place(aim.from) && place(aim.to) && line("aim", place(aim.from), place(aim.to)),
        ghost && phantom(ghost, state),
      ),
      svg(
        "g.overlay",
        units.map(([id, unit]) => !nudges.has(id) && nameTag(id, unit, state)),
        units.map(([id, unit]) => vitals(unit, nudges.get(id))),
        state.boardings?.map((each) => boarders(each, state)),
      ),
    ],
  };
}

/** A large map is mostly empty, so the view starts on the part that is in use. */
function extent({ options: { radius = 0 }, bodies = {} }, units) {
  const whole = boxAround(mapCorners(radius), PITCH * 0.9);
  const hexes = [...units.map(([, u]) => u.hexes), ...Object.values(bodies).map((b) => b.entry)];
  if (radius <= WIDEST_SHOWN_WHOLE || hexes.length === 0) return { box: whole };
  return { box: boxAround(hexes.flat().map(centre), PITCH * 4), bounds: whole };
}

/** Craft may share a hex with anything, and are then spread round it. */
function nudgesFor(units) {
  const crowds = new Map();
  for (const [id, unit] of units) {
    for (const key of unit.hexes.map((hex) => String(centre(hex)))) {
      crowds.set(key, [...(crowds.get(key) ?? []), [id, unit]]);
    }
  }
  const spread = (crowd) =>
    crowd
      .filter(([, unit]) => isSmall(unit))
      .map(([id], index, all) => {
        const angle = (2 * Math.PI * index) / all.length - Math.PI * 0.75;
        return [id, [15 * Math.cos(angle), 15 * Math.sin(angle)]];
      });
  return new Map([...crowds.values()].filter((crowd) => crowd.length > 1).flatMap(spread));
}

function piece(id, unit, nudge, { seats }, marks) {
  const adrift = unit.status === "UNIT_STATUS_DRIFTING" && "adrift";
  const props = pieceProps([id], marks, seatClass(unit.seat, seats), adrift, nudge && "crowded");
  const body = hull(unit, unit.at, unit.facing);
  return svg("g.piece", { ...props, transform: nudge && at(nudge) }, svg("title", id), body);
}

function nameTag(id, unit, { seats }) {
  const cells = unit.hexes.map(centre);
  const topRow = Math.min(...cells.map(([, y]) => y));
  const top = middleOf(cells.filter(([, y]) => y === topRow));
  const props = { class: seatClass(unit.seat, seats), transform: at(top) };
  return svg("g", props, isSmall(unit) ? caption(id, -17, "minor") : caption(id, -24));
}

/** A long unit wears them on its stern, clear of its neighbours. A short one would be hidden. */
function vitals(unit, nudge) {
  const { armour = 0, shield = 0 } = unit;
  const [x, y] = centre(unit.hexes.at(-1));
  const [dx, dy] = nudge
    ? [nudge[0], nudge[1] + Math.sign(nudge[1]) * 14]
    : [0, unit.hexes.length > 1 ? 0 : 19];
  return svg(
    "g",
    { transform: at([x + dx, y + dy]) },
    svg(
      "g.vitals",
      pill("armour", armour, [shield && -pillWidth(shield) / 2 - 1, 0]),
      shield > 0 && pill("shielding", shield, [pillWidth(armour) / 2 + 1, 0]),
    ),
  );
}

function boarders({ ship, seat, won = 0, lost = 0 }, { units, seats }) {
  return svg(
    "g.boarding",
    { class: seatClass(seat, seats), transform: at(centre(units[ship].at)) },
    svg("path.blades", { d: "M-15-15 15 15M15-15-15 15M8 15l7-7M-8 15l-7-7" }),
    pill("boarders", `${won}:${lost}`, [0, 0]),
  );
}

function spot({ at: hex, hostile }, index) {
  const props = { d: outlines([hex], 0.92), class: hostile && "hostile", "data-hex": String(hex) };
  return svg("path.spot.tappable", { ...props, "data-spot": index });
}

function phantom({ id, at: hex, facing }, { units, seats }) {
  const unit = units[id];
  return [
    svg("path.chosen-spot", { d: outlines([hex], 0.92) }),
    facing !== undefined && [
      line("trail", centre(unit.at), centre(hex)),
      svg("g.ghost", { class: seatClass(unit.seat, seats) }, hull(unit, hex, facing)),
    ],
  ];
}

function traces(events, place) {
  const wrecks = new Map(
    events.filter(([kind]) => kind === "debrisLeft").map(([, { unit, hexes }]) => [unit, hexes]),
  );
  const lastSeen = (id) => place(id) ?? (wrecks.get(id) && middleOf(wrecks.get(id).map(centre)));
  return events.map(([kind, event]) => {
    if (event.wasAt) return line("trail", centre(event.wasAt), centre(event.at));
    if (kind !== "fired" && kind !== "rammed") return null;
    const [from, to] = [lastSeen(event.unit), lastSeen(event.target)];
    return from && to && shot(from, to);
  });
}
