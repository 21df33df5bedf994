// What the hexes cannot show, in words: units' fittings, bodies, boardings and flights.

import { h } from "../../core/dom.js";
import { badge } from "../../ui/notices.js";
import { wordOf } from "../marks.js";
import { bySeat, legend, pieceCard } from "../roster.js";
import { pieceTag, seatClass } from "../seats.js";
import { t } from "../words.js";
import { isSmall, kindOf } from "./hulls.js";

const MUNITIONS = ["missiles", "torpedoes", "bombs"];

export function pieces({ units = {}, seats }) {
  return Object.entries(units).map(([id, unit]) => {
    return [id, { within: unit.carrier, card: () => unitCard(id, unit, seats) }];
  });
}

export function roster({ units = {}, seats }) {
  const sorted = Object.entries(units).sort(
    ([a, first], [b, second]) => isSmall(first) - isSmall(second) || a.localeCompare(b),
  );
  const fleet = (seat) => sorted.filter(([, unit]) => unit.seat === seat);
  return bySeat(seats, (seat) => fleet(seat).map(([id, unit]) => unitCard(id, unit, seats)));
}

function unitCard(id, unit, seats) {
  const status = wordOf(unit.status, "UNIT_STATUS");
  const { armour = 0, shield = 0, speed, pointDefence, weapons = [], hangars = [] } = unit;
  const stock = (kind) => hangars.reduce((sum, hangar) => sum + (hangar[kind] ?? 0), 0);
  const cargo = [
    ...hangars.flatMap(({ craft = [], troops = [] }) => [...craft, ...troops]),
    ...(unit.troops ?? []),
    ...MUNITIONS.filter(stock).map((kind) => t(kind, { count: stock(kind) })),
  ];
  return pieceCard({
    name: pieceTag(id, unit.seat, seats),
    kind: t.or(`kind.${kindOf(unit)}`, kindOf(unit)),
    lost: status === "destroyed",
    badges: [
      status !== "active" && badge(t.or(`unit.${status}`, status)),
      unit.disarmed && badge(t("disarmed"), "warn"),
    ],
    stats: [
      [t("armour"), armour],
      [t("shield"), shield],
      speed && [t("speed"), speed],
      pointDefence && [t("pointDefence"), pointDefence],
    ],
    lines: [
      ...weapons.map(weaponLine),
      cargo.length > 0 && h("li", t("aboard", { cargo: cargo.join(", ") })),
    ],
  });
}

function weaponLine({ id, kind, damage = 0, range = 0, ammo, fired }) {
  const word = wordOf(kind, "WEAPON_KIND");
  const parts = [t("weapon", { id, kind: t.or(`weapon.${word}`, word), damage, range })];
  if (ammo) parts.push(t("ammo", { ammo }));
  return h("li", { class: fired && "spent" }, parts.join(", "));
}

export function notes({
  bodies = {},
  troops = {},
  units,
  boardings = [],
  flights = [],
  debris,
  seats,
}) {
  const note = (seat, ...children) =>
    h("li.board-note", { class: seatClass(seat, seats) }, children);

  const bodyNote = ([id, { owner, troops: landed = [] }]) => {
    const count = (seat) => landed.filter((troop) => troops[troop].seat === seat).length;
    const forces = seats.filter(count).map((seat) => `${seat} ${count(seat)}`);
    const holder = owner ? t("heldBy", { owner }) : t("unheld");
    return note(
      owner,
      h("b", id),
      holder,
      forces.length > 0 && t("troops", { forces: forces.join(", ") }),
    );
  };
  const boardingNote = ({ seat, ship, stages, fought = 0, won = 0, lost = 0 }) =>
    note(
      seat,
      h("b", ship),
      t("boarding", { seat, won, lost, fought, stages }),
      meter(fought, stages),
    );
  const flightNote = ({ unit, body, covered = 0 }) => {
    const { atmosphere = 0 } = bodies[body];
    const words = t("flight", { body, covered, atmosphere });
    return note(units[unit].seat, h("b", unit), words, meter(covered, atmosphere));
  };

  const named = Object.entries(bodies).sort(([a], [b]) => a.localeCompare(b));
  return [
    h("ul.plain.row", named.map(bodyNote), boardings.map(boardingNote), flights.map(flightNote)),
    legend([
      "armour",
      "shield",
      named.some(([, body]) => body.planetary) && "planetary",
      debris && "debris",
    ]),
  ];
}

const meter = (value, max) => h("progress", { value, max: max || 1, "aria-hidden": true });
