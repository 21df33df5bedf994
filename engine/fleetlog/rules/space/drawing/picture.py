"""The map as a picture, for the app and for reports."""

from collections.abc import Iterable, Iterator

from fleetlog.engine import (
    Axes,
    Backdrop,
    Figure,
    Ink,
    Paint,
    Picture,
    Piece,
    Shape,
    Text,
    verbatim,
)
from fleetlog.rules.space.drawing import captions, cards, layout, scenery
from fleetlog.rules.space.drawing.hulls import Hull
from fleetlog.rules.space.drawing.layout import PITCH, PIXEL, centre, placed
from fleetlog.rules.space.hexes import CENTRE, DIRECTIONS, Hex
from fleetlog.rules.space.kinds import BodyKind
from fleetlog.rules.space.scenario import Debris
from fleetlog.rules.space.state import Boarding, State, Unit

_WIDEST_SHOWN_WHOLE = 8
"""A map of a greater radius is mostly empty, so its box is the part that is in use."""
_NUMBERS = 46

_ARMOUR, _SHIELD = Paint("#f1e6d0"), Paint("#6fe6f2")
_DEBRIS = {
    Debris.MARKER: Text("Debris", "Мусор"),
    Debris.BLOCKS: Text(
        "Debris, which blocks ships larger than a corvette",
        "Мусор: непроходим для кораблей крупнее корвета",
    ),
}
_BLADE = Paint(stroke="#ffffff", width=3)
_BLADES = ([(-15, -15), (15, 15)], [(15, -15), (-15, 15)], [(8, 15), (15, 8)], [(-8, 15), (-15, 8)])


def picture(state: State) -> Picture:
    """Small units are drawn over large ones."""
    units = sorted(state.units.values(), key=lambda unit: (not unit.is_large, unit.id))
    nudges = layout.crowded(units)
    hulls = {unit.id: Hull(unit, nudges.get(unit.id)) for unit in units if unit.hexes}
    shapes = [
        *scenery.scenery(state),
        *(shape for hull in hulls.values() for shape in hull.shapes()),
        *(_name(hull.unit) for hull in hulls.values() if not hull.nudge),
        *(tag for hull in hulls.values() for tag in _health(hull)),
    ]
    for ship, boarding in state.boardings.items():
        shapes += _boarders(state.units[ship], boarding)

    radius = state.options.radius
    whole = _box_around((Hex(q * radius, r * radius) for q, r in DIRECTIONS), PITCH)
    is_wide = radius > _WIDEST_SHOWN_WHOLE
    box = _box_around(captions.action(state), 4 * PITCH) if is_wide else whole
    return Picture(
        *box,
        [*shapes, *scenery.compass(*box[:3])],
        pieces=[*(_piece(state, unit, hulls.get(unit.id)) for unit in units), *_others(state)],
        notes=captions.notes(state),
        legend=list(_legend(state)),
        cell=PITCH,
        spot=Shape(Figure.POLYGON, Ink.ZONE, layout.outline(CENTRE, 0.92)),
        grid=scenery.GRID,
        backdrop=Backdrop.STARS,
        bounds=whole if is_wide else None,
        axes=Axes(centre(Hex(1, 0)), centre(Hex(0, 1))),
    )


def _box_around(hexes: Iterable[Hex], margin: int) -> tuple[int, int, int, int]:
    xs, ys = zip(*map(centre, hexes), strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


def _piece(state: State, unit: Unit, hull: Hull | None) -> Piece:
    card = cards.card(state, unit)
    if hull is None:
        return Piece(unit.id, unit.seat, card)
    return Piece(unit.id, unit.seat, card, hull.bow, layout.degrees(unit.facing), hull.halo())


def _others(state: State) -> Iterator[Piece]:
    """Bodies and troops. They have ids of their own, which a piece may already have taken."""
    taken = set(state.units)

    def unique(name: str) -> str:
        while name in taken:
            name += "*"
        taken.add(name)
        return name

    for body in state.bodies.values():
        zone = [Shape(Figure.POLYGON, Ink.ZONE, layout.outline(at)) for at in body.entry]
        card = cards.body_card(state, body)
        yield Piece(unique(body.id), body.owner, card, layout.middle(body.entry), outline=zone)
    for troop in state.troops.values():
        yield Piece(unique(troop.id), troop.seat, cards.troop_card(state, troop))


def _name(unit: Unit) -> Shape:
    top_row = min(at.r for at in unit.hexes)
    x, y = layout.middle([at for at in unit.hexes if at.r == top_row])
    rise, size = (29, 13) if unit.is_large else (22, 11)
    above, name = [(x, y - rise * PIXEL)], verbatim(unit.id)
    return Shape(Figure.LABEL, Ink.CAPTION, above, size * PIXEL, name, unit.seat, unit.id)


def _health(hull: Hull) -> Iterator[Shape]:
    """A long unit wears the tags on its stern. They would hide a short one, so go below it."""
    unit, (x, y) = hull.unit, hull.bow
    if hull.nudge:
        y += (14 if hull.nudge[1] > 0 else -14) * PIXEL
    elif len(unit.hexes) > 1:
        x, y = centre(unit.hexes[-1])
    else:
        y += 19 * PIXEL
    for number, paint in ((unit.armour, _ARMOUR), (unit.shield, _SHIELD)):
        if number or paint is _ARMOUR:
            text = verbatim(str(number))
            yield Shape(Figure.LABEL, Ink.PIECE, [(x, y)], _NUMBERS, text, None, unit.id, paint)


def _boarders(ship: Unit, boarding: Boarding) -> Iterator[Shape]:
    """The way that each shuttle came, and crossed blades under the score."""
    at, seat = centre(ship.bow), boarding.seat
    for party in boarding.parties:
        way = [centre(party.at), centre(min(ship.hexes, key=party.at.distance))]
        yield Shape(Figure.LINE, Ink.ZONE, way, seat=seat, subject=party.shuttle)
    for blade in _BLADES:
        yield Shape(Figure.LINE, Ink.ALERT, placed(blade, at), seat=seat, paint=_BLADE)
    score = verbatim(f"{boarding.won}:{boarding.lost}")
    yield Shape(Figure.LABEL, Ink.PIECE, [at], _NUMBERS, score, seat)


def _legend(state: State) -> Iterator[tuple[Text, list[Shape]]]:
    for name, paint in ((cards.ARMOUR, _ARMOUR), (cards.SHIELD, _SHIELD)):
        yield name, [Shape(Figure.LABEL, Ink.PIECE, [(0, 0)], 20 * PIXEL, paint=paint)]
    spokes = [
        Shape(Figure.LINE, Ink.GROUND, placed([(0, 0), (12, 0)], (0, 0), layout.degrees(side)))
        for side in range(len(DIRECTIONS))
    ]
    yield Text("Facings, 0 to 5", "Курсы, от 0 до 5"), spokes
    if any(body.kind is BodyKind.PLANET for body in state.bodies.values()):
        sample = Shape(Figure.POLYGON, Ink.ZONE, layout.outline(CENTRE), paint=scenery.PLANETARY)
        yield Text("Planetary hexes", "Планетарные гексы"), [sample, sample]
    if state.debris:
        yield _DEBRIS[state.options.debris], scenery.debris((0, 0))
