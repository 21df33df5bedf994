// The shapes of units, each with its bow hex at the origin, facing east.

import { svg } from "../../core/dom.js";
import { at, wordOf } from "../marks.js";
import { centre, outlines, PITCH, turn } from "./hexes.js";

const CRAFT = {
  fighter: "M14 0-9-11-4 0-9 11z",
  strike: "M14 0 2-4-2-12-10-12-6 0-10 12-2 12 2 4z",
  bomber: "M12 0 3-7-7-15-10-7-5-3-9 0-5 3-10 7-7 15 3 7z",
  shuttle: "M13 0 7-6-3-6-10-11-10 11-3 6 7 6z",
};
const BEAMS = {
  corvette: 10,
  frigate: 10,
  destroyer: 11,
  cruiser: 13,
  battleship: 15,
  carrier: 16,
};

export const kindOf = (unit) => wordOf(unit.kind, "UNIT_KIND");
export const isSmall = (unit) => kindOf(unit) in CRAFT;

/** A unit's body, with its bow in `hex`. Its `.halo` shows whether it is picked or a target. */
export function hull(unit, hex, facing) {
  const kind = kindOf(unit);
  if (!(kind in CRAFT || kind in BEAMS)) return installation(unit);
  const shape = kind in CRAFT ? craft(kind, unit) : ship(kind, unit);
  return svg("g", { transform: at(centre(hex), turn(facing)) }, shape);
}

function craft(kind, { shield }) {
  return [
    svg("circle.halo", { r: 22 }),
    shield > 0 && svg("circle.shield", { r: 18 }),
    svg("path.hull", { d: CRAFT[kind] }),
  ];
}

function ship(kind, { segments = 1, shield }) {
  const beam = BEAMS[kind];
  const stern = -(segments - 1) * PITCH - 15;
  const shoulder = kind === "carrier" ? 12 : 22 - Math.min(segments * 14, 34);
  const side = [
    [22, kind === "carrier" ? 7 : 1],
    [shoulder, beam * 0.8],
    [stern + 16, beam * 0.8],
    [stern + 9, beam + 2],
    [stern, beam + 2],
    [stern + 3, 4],
  ];
  const outline = [...side, ...side.map(([x, y]) => [x, -y]).reverse()];
  const capsule = (name, r) =>
    svg(`rect.${name}`, {
      x: stern + 15 - r,
      y: -r,
      width: 2 * r - stern - 15,
      height: 2 * r,
      rx: r,
    });
  const joints = Array.from({ length: segments }, (_, index) => -index * PITCH);
  return [
    capsule("halo", 28),
    shield > 0 && capsule("shield", 24),
    svg("path.flame", { d: `M${stern + 3}-4l-11 4 11 4z` }),
    svg("path.hull", { d: `M${outline.join(" ")}z` }),
    svg("path.deck", {
      d: `M14 0 ${shoulder} ${beam * 0.35}H${stern + 8}V${-beam * 0.35}H${shoulder}z`,
    }),
    joints.map((cx) => svg("circle.turret", { cx, r: 3 })),
  ];
}

function installation({ hexes, shield }) {
  const cells = hexes.map(centre);
  const struts = cells.flatMap(([x, y], index) =>
    cells
      .slice(0, index)
      .filter((other) => Math.hypot(other[0] - x, other[1] - y) < PITCH + 1)
      .map((other) => `M${x} ${y} ${other}`),
  );
  return [
    svg("path.halo", { d: outlines(hexes, 1.02) }),
    shield > 0 && svg("path.shield", { d: outlines(hexes, 0.9) }),
    svg("path.strut", { d: struts.join("") }),
    svg("path.hull", { d: outlines(hexes, 0.62) }),
    svg("path.deck", { d: outlines(hexes, 0.38) }),
    cells.map(([cx, cy]) => svg("circle.turret", { cx, cy, r: 3 })),
  ];
}
