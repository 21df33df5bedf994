// All on a space map that is not a unit: the grid, planets, asteroids and debris.

import { svg } from "../../core/dom.js";
import { at, caption } from "../marks.js";
import { seatClass } from "../seats.js";
import { centre, mapOutline, middleOf, outlines, PITCH, ROW } from "./hexes.js";

const ROCK = "M-20-6-11-18 4-20 17-12 21 3 12 17-5 19-18 10z";
const SHARDS = "M-13-7l7-5 2 7zM4-12l9 3-3 5-5-2zM-9 5l8-3 2 8-6 2zM8 4l6 3-6 5z";

export function scenery({ options, bodies = {}, debris = [], flights = [], units, seats }) {
  const outline = mapOutline(options.radius ?? 0);
  const named = Object.entries(bodies);
  const planetary = named.flatMap(([, body]) => body.planetary ?? []);
  const descents = (id, { atmosphere }) =>
    flights
      .filter(({ body }) => body === id)
      .map(({ unit, covered = 0 }) => [
        seatClass(units[unit].seat, seats),
        covered / (atmosphere || 1),
      ]);
  return [
    definitions(),
    svg("path.map", { d: outline }),
    svg("path.planetary", { d: outlines(planetary) }),
    svg("path", { d: outline, fill: "url(#hexes)" }),
    named.map(([id, body]) => heavenlyBody(id, body, seats, descents(id, body))),
    debris.map(token),
  ];
}

function definitions() {
  const tile = { id: "hexes", patternUnits: "userSpaceOnUse", width: PITCH, height: 2 * ROW };
  const stop = (offset, colour) => svg("stop", { offset, "stop-color": colour });
  return svg(
    "defs",
    svg(
      "pattern",
      tile,
      svg("path.hex-lines", {
        d: outlines([
          [0, 0],
          [1, 0],
          [0, 1],
          [-1, 2],
          [0, 2],
        ]),
      }),
    ),
    svg("radialGradient", { id: "planet", cx: 0.3, cy: 0.3, r: 0.85 }, [
      stop(0, "#a6f0dc"),
      stop(0.4, "#2f9bb0"),
      stop(1, "#0d2550"),
    ]),
  );
}

function heavenlyBody(id, { kind, owner, entry }, seats, descents) {
  const middle = middleOf(entry.map(centre));
  const distance = ([x, y]) => Math.hypot(x - middle[0], y - middle[1]);
  const [heart] = entry.map(centre).sort((a, b) => distance(a) - distance(b));
  const size = entry.length > 1 ? 34 : 21;
  const picture =
    kind === "BODY_KIND_PLANET"
      ? [svg("circle.air", { r: size + 3 }), svg("circle", { r: size, fill: "url(#planet)" })]
      : [svg("path.rock", { d: ROCK }), svg("path.craters", { d: "M-7-6h.1M7 5h.1" })];
  return svg(
    "g.heavenly",
    { class: seatClass(owner, seats) },
    svg("path.entry-zone", { d: outlines(entry, 0.95) }),
    svg("g", { transform: at(heart) }, picture, descents.map(diver), caption(id, size + 16)),
  );
}

/** A transport in the atmosphere, which nears the middle of the planet as it flies. */
function diver([colour, share], index) {
  const transform = `rotate(${index * 50 - 20}) translate(${-40 + 30 * share} 0)`;
  return svg(
    "g.diver",
    { class: colour, transform },
    svg("path.flame", { d: "M-4-3-20 0-4 3z" }),
    svg("path.hull", { d: "M9 0-7-7-3 0-7 7z" }),
  );
}

/** Tokens that share a hex are turned differently, so that each shows. */
const token = (hex, index) =>
  svg("path.debris", { d: SHARDS, transform: at(centre(hex), `rotate(${index * 77})`) });
