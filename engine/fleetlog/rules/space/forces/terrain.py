"""Planets and asteroids, as a host puts them on the map."""

from collections.abc import Sequence
from itertools import chain, islice

from attrs import evolve as changed

from fleetlog.engine import Feature, Terrain
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.chapters.deployment import start
from fleetlog.rules.space.drawing.layout import Point, middle
from fleetlog.rules.space.forces import reasons
from fleetlog.rules.space.forces.picture import hex_at
from fleetlog.rules.space.hexes import CENTRE, Hex, gap, rings
from fleetlog.rules.space.kinds import BodyKind
from fleetlog.rules.space.scenario import BodySetup, Setup
from fleetlog.rules.space.words.terms import TERMS

_ENTRY_ZONES = {BodyKind.PLANET: (Hex(-1, 0), CENTRE, Hex(1, 0)), BodyKind.ASTEROID: (CENTRE,)}
_FURTHEST = 12


def _features(table: Setup) -> list[Feature]:
    return [Feature(body.id, body.kind, middle(body.entry)) for body in table.bodies]


def _add(table: Setup, kind: str, name: str) -> Setup:
    """Midway between the zones if it can be, and not touching another body."""
    chart, reach = Chart(start(table, ["", ""])), min(table.options.radius, _FURTHEST)
    spots = [CENTRE, *chain.from_iterable(islice(rings([CENTRE]), reach))]
    for spot in sorted(spots, key=lambda at: abs(2 * at.q + at.r) // 2):
        entry = _centred(_ENTRY_ZONES[BodyKind(kind)], spot)
        if all(map(chart.is_open, entry)) and all(gap(entry, b.entry) > 1 for b in table.bodies):
            return changed(table, bodies=(*table.bodies, BodySetup(name, BodyKind(kind), entry)))
    raise reasons.NO_ROOM_FOR_BODY(body=name)


def _move(table: Setup, name: str, to: Point) -> Setup:
    body = next(body for body in table.bodies if body.id == name)
    chart = Chart(start(_remove(table, name), ["", ""]))
    tapped = hex_at(to)
    for spot in (tapped, *tapped.neighbours()) if chart.is_open(tapped) else ():
        entry = _centred(body.entry, spot)
        if all(map(chart.is_open, entry)):
            bodies = (changed(b, entry=entry) if b is body else b for b in table.bodies)
            return changed(table, bodies=tuple(bodies))
    raise reasons.NO_ROOM_FOR_BODY(body=name)


def _remove(table: Setup, name: str) -> Setup:
    garrison = {troop for body in table.bodies if body.id == name for troop in body.garrison}
    return changed(
        table,
        bodies=tuple(body for body in table.bodies if body.id != name),
        troops=tuple(troop for troop in table.troops if troop.id not in garrison),
    )


def _centred(shape: Sequence[Hex], on: Hex) -> tuple[Hex, ...]:
    heart = shape[len(shape) // 2]
    return tuple(Hex(q - heart.q + on.q, r - heart.r + on.r) for q, r in shape)


TERRAIN = Terrain(
    key="bodies",
    kinds=TERMS[BodyKind],
    editable=("id", "points", "atmosphere"),
    features=_features,
    add=_add,
    move=_move,
    remove=_remove,
    alone=lambda table: Setup(table.options, bodies=table.bodies),
)
