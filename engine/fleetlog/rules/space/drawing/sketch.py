"""The map for a terminal. A hex is four columns wide, and each row is set half a hex over."""

from collections.abc import Iterator
from itertools import groupby, islice
from string import ascii_uppercase

from fleetlog.engine import Sketch, Span
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.drawing import captions
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import INSTALLATIONS, UnitStatus
from fleetlog.rules.space.state import State, Unit

_COLUMNS, _ROWS, _MARGIN = 96, 48, 2
_MOST_LISTED = 52
_ARROWS = "→↗↖←↙↘"
_KEY = "A→ bow and facing   a hull   @ entry zone   ~ planetary hex   * debris"


def sketch(state: State) -> Sketch:
    """The action and a little around it, scaled down if it is too wide, over a legend."""
    units = state.on_map()
    order = {name: place for place, name in enumerate(state.units)}
    letters = {unit.id: ascii_uppercase[order[unit.id] % 26] for unit in units}
    lines = [
        [Span(str(captions.heading(state)))],
        *_map(state, units, letters),
        [Span(_KEY, faint=True)],
    ]
    lines += [_legend(unit, letters[unit.id]) for unit in units[:_MOST_LISTED]]
    if len(units) > _MOST_LISTED:
        lines.append([Span(f"… and {len(units) - _MOST_LISTED} more", faint=True)])
    return lines + [[note] for note in islice(_notes(state), _MOST_LISTED)]


def _map(state: State, units: list[Unit], letters: dict[str, str]) -> Iterator[list[Span]]:
    chart, action = Chart(state), captions.action(state)
    left = min(_column(at) for at in action) - 4 * _MARGIN
    right = max(_column(at) for at in action) + 4 * _MARGIN
    top = max(min(at.r for at in action) - _MARGIN, -chart.radius)
    bottom = min(max(at.r for at in action) + _MARGIN, chart.radius)
    scale = max((right - left) // _COLUMNS, (bottom - top) // _ROWS) + 1
    grid = [[Span(" ")] * ((right - left) // scale + 2) for _ in range((bottom - top) // scale + 1)]

    def put(at: Hex, text: str, seat: str | None = None, faint: bool = False) -> None:
        for offset, character in enumerate(text):
            column = (_column(at) - left) // scale + offset
            grid[(at.r - top) // scale][column] = Span(character, seat, faint)

    for r in range(top, bottom + 1, scale):
        for q in range((left - 2 * r + 3) // 4, (right - 2 * r) // 4 + 1, scale):
            if chart.has(at := Hex(q, r)):
                put(at, "~" if chart.is_planetary(at) else "·", faint=True)
    for at in state.debris:
        put(at, "*")
    for body in state.bodies.values():
        for at in body.entry:
            put(at, "@", body.owner)
    for unit in units:
        for at in unit.hexes[1:]:
            put(at, letters[unit.id].lower(), unit.seat, unit.status is UnitStatus.DRIFTING)
    for unit in units:
        put(unit.bow, _bow(unit, letters[unit.id]), unit.seat, unit.status is UnitStatus.DRIFTING)
    for row in grid:
        runs = groupby(row, key=lambda span: (span.seat, span.faint))
        yield [Span("".join(span.text for span in run), *ink) for ink, run in runs]


def _notes(state: State) -> Iterator[Span]:
    for body in state.bodies.values():
        landed = [troop.seat for troop in state.troops.values() if troop.body == body.id]
        troops = ", ".join(f"{seat} {landed.count(seat)}" for seat in state.seats)
        owner = body.owner or "nobody"
        yield Span(f"{body.id} ({body.kind}): held by {owner}; troops: {troops}", body.owner)
    for ship, fight in state.boardings.items():
        score = f"{fight.won}:{fight.lost} after {fight.fought} of {fight.stages}"
        yield Span(f"{fight.seat} boards {ship}: {score}", fight.seat)
    for unit, flight in state.flights.items():
        way = f"{flight.covered} of {state.bodies[flight.body].atmosphere} cm"
        yield Span(f"{unit} descends to {flight.body}: {way}", state.units[unit].seat)


def _column(at: Hex) -> int:
    return 4 * at.q + 2 * at.r


def _bow(unit: Unit, letter: str) -> str:
    return letter if unit.kind in INSTALLATIONS else letter + _ARROWS[unit.facing]


def _legend(unit: Unit, letter: str) -> list[Span]:
    facts = [
        f"{unit.kind} at [{unit.bow.q}, {unit.bow.r}]",
        f"armour {unit.armour}",
        f"shield {unit.shield}",
    ]
    facts += ["adrift"] * (unit.status is UnitStatus.DRIFTING) + ["disarmed"] * unit.disarmed
    name = f"{_bow(unit, letter):2} {unit.id} ({unit.seat})"
    return [Span(name, unit.seat), Span(f": {', '.join(facts)}")]
