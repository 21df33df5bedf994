// The table of `squadrons`.

import { svg } from "../../core/dom.js";
import { at, caption, eventsOf, line, pieceProps, pill, shot } from "../marks.js";
import { seatClass } from "../seats.js";
import { boxAround } from "../viewport.js";
import { t } from "../words.js";
import { isActive } from "./forces.js";

export { notes, pieces, roster } from "./forces.js";

const INCH = 18;
const SQUARE = 6 * INCH;
const MOST_PIPS = 12;
const STAR = "M0-9 2.6-3 9-2.8 4 1.4 5.6 7.7 0 4.2-5.6 7.7-4 1.4-9-2.8-2.6-3z";

export const hasPositions = ({ options }) => options.mode !== "MODE_REFEREE";

/** A point of the API or of a script, in the drawing's units. */
const spot = (point) =>
  (Array.isArray(point) ? point : [point.x ?? 0, point.y ?? 0]).map((n) => n * INCH);

/** @returns {import("../viewport.js").Scene} */
export function paint(state, marks) {
  const { models, squadronOrder, squadrons, options } = state;
  const [width, height] = spot([options.table.width, options.table.height]);
  const place = (id) => models[id] && spot(models[id].at);
  const ids = squadronOrder.flatMap((id) => squadrons[id].models);
  const afloat = ids.filter((id) => isActive(models[id]));
  const { reach, aim, ghost } = marks;
  const taps = reach && [...cornersOf(reach), ...(marks.targets ?? []).map(place)];
  return {
    theme: "sea",
    box: boxAround(
      [
        [0, 0],
        [width, height],
      ],
      INCH,
    ),
    focus: taps && boxAround(taps, 2 * INCH),
    onSpot: (_, { x, y }) => reach.pick([x / INCH, y / INCH]),
    drawing: [
      table(width, height),
      svg(
        "g",
        { "clip-path": "url(#table)" },
        squadronOrder.map((id) => commandRange(id, state)),
        reach && reachOf(reach),
      ),
      ids.filter((id) => !isActive(models[id])).map((id) => wreck(models[id], state)),
      afloat.map((id) => piece(id, state, marks)),
      svg(
        "g.overlay",
        traces(eventsOf("squadrons", marks), place),
        aim && place(aim.from) && place(aim.to) && line("aim", place(aim.from), place(aim.to)),
        ghost && phantom(ghost, state),
      ),
      svg(
        "g.overlay",
        afloat.map((id) =>
          svg(
            "g",
            { class: seatClass(models[id].seat, state.seats), transform: at(place(id)) },
            caption(id, 22, "below"),
          ),
        ),
        squadronOrder.map((id) => marker(squadrons[id], models)),
      ),
    ],
  };
}

function table(width, height) {
  const tile = { id: "squares", patternUnits: "userSpaceOnUse", width: SQUARE, height: SQUARE };
  const cloth = (selector, props) => svg(selector, { width, height, rx: 10, ...props });
  return [
    svg(
      "defs",
      svg("pattern", tile, svg("path.table-lines", { d: `M${SQUARE} 0H0V${SQUARE}` })),
      svg("clipPath", { id: "table" }, cloth("rect")),
    ),
    cloth("rect.cloth"),
    cloth("rect", { fill: "url(#squares)" }),
    svg("text.ruler", { x: SQUARE / 2, y: 16 }, "← 6″ →"),
  ];
}

function commandRange(id, { squadrons, models, options, seats, activeSquadron }) {
  const { seat, commandModel, outOfCommand = [] } = squadrons[id];
  if (!commandModel) return null;
  const centre = spot(models[commandModel].at);
  return svg(
    "g.command",
    { class: [seatClass(seat, seats), id === activeSquadron && "active"] },
    svg("circle", { transform: at(centre), r: (options.commandRange ?? 0) * INCH }),
    outOfCommand.map((model) => line("tether", centre, spot(models[model].at))),
  );
}

function piece(id, { models, squadrons, commodores = {}, seats, activeSquadron }, marks) {
  const model = models[id];
  const { commandModel, outOfCommand = [], activated, broken } = squadrons[model.squadron];
  const spent = activated && model.squadron !== activeSquadron;
  const classes = [seatClass(model.seat, seats), spent && "spent", broken && "broken"];
  const r = model.attached ? 9 : 13;
  return svg(
    "g.piece",
    { ...pieceProps([id, model.squadron], marks, ...classes), transform: at(spot(model.at)) },
    svg("title", `${id} · ${model.squadron}`),
    svg("circle.halo", { r: r + 11 }),
    hullRing(model, r + 4.5),
    svg("circle.hull", { r }),
    commodores[model.seat]?.model === id
      ? svg("path.emblem-mark", { d: STAR })
      : id === commandModel && svg("path.emblem-mark", { d: "M-5 8V-8L8-3-3 1V8z" }),
    outOfCommand.includes(id) && pill("alarm", "!", [r + 4, -r - 2]),
  );
}

/** An arc for each point of hull, lit while the model has it. */
function hullRing({ hull = 0, fullHull = 1 }, r) {
  const pips = Math.min(fullHull, MOST_PIPS);
  const lit = Math.ceil((hull * pips) / fullHull);
  const gap = pips > 1 ? 0.16 : 0;
  return Array.from({ length: pips }, (_, index) =>
    svg("circle.pip", {
      r,
      class: index >= lit && "gone",
      pathLength: pips,
      "stroke-dasharray": `${1 - gap} ${pips}`,
      transform: `rotate(${(360 * (index + gap / 2)) / pips - 90})`,
    }),
  );
}

function marker({ broken, owesTest, models: ids }, models) {
  const bearer = ids.find((id) => isActive(models[id]));
  if (!bearer || !(broken || owesTest)) return null;
  const [x, y] = spot(models[bearer].at);
  const tag = pill(broken ? "broken-marker" : "alarm", t(broken ? "broken" : "owesTest"), [0, -7]);
  return svg("g", { transform: at([x, y - 22]) }, svg("g.vitals", tag));
}

function wreck(model, { seats }) {
  const props = { class: seatClass(model.seat, seats), transform: at(spot(model.at)) };
  return svg("path.wreck", { d: "M-6-6 6 6M6-6-6 6", ...props });
}

const cornersOf = ({ centre: [x, y], radius }) =>
  [-radius, radius].map((offset) => spot([x + offset, y + offset]));

function reachOf({ centre, radius }) {
  const [cx, cy] = spot(centre);
  // A tap just outside means "as far as it can go that way".
  return svg(
    "g.tappable",
    { "data-spot": "reach" },
    svg("circle.overshoot", { cx, cy, r: (radius + 2) * INCH }),
    svg("circle.spot", { cx, cy, r: radius * INCH }),
  );
}

function phantom({ id, at: point }, { models, seats }) {
  const props = { class: seatClass(models[id].seat, seats), transform: at(spot(point)) };
  return [
    line("trail", spot(models[id].at), spot(point)),
    svg("g.ghost", props, svg("circle.hull", { r: 13 })),
  ];
}

function traces(events, place) {
  return events.map(([kind, event]) => {
    if (kind === "moved") return line("trail", spot(event.before), spot(event.after));
    return kind === "attackDeclared" && shot(place(event.model), place(event.target));
  });
}
