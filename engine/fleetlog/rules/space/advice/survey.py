"""What a unit could hit, and be hit by, after each of its moves. None of this is a rule."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from fleetlog.rules.space.advice import aims
from fleetlog.rules.space.advice.evaluation import worth
from fleetlog.rules.space.chapters import boarding, movement
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.chapters.movement import Course
from fleetlog.rules.space.hexes import CENTRE, Hex, gap, rings
from fleetlog.rules.space.kinds import RACKS, SHIPS, UnitStatus
from fleetlog.rules.space.state import State, Unit

_MOST_COURSES = 300
_MOST_ENEMIES = 12
_FURTHEST_POST = 12


class Outlook(NamedTuple):
    """How a unit would stand after a move. The first three are roughly in points a turn."""

    course: Course
    offence: float
    exposure: float
    """To enemies that stay where they are."""
    danger: float
    """From enemies that come for it."""
    remoteness: int
    clearance: int
    """From the nearest enemy, less for the edge of the map, where it could be cornered."""


class _Enemy(NamedTuple):
    unit: Unit
    worth: float
    """Of one point of its armour or shield."""
    guns: list[tuple[int, float]]
    """The range of each, and the damage."""
    ram: int
    boards: bool


class Survey:
    """The map as one unit sees it before it moves."""

    def __init__(self, state: State, unit: Unit) -> None:
        self._state = state
        self._unit = unit
        self._chart = Chart(state)
        active = (other for other in state.units.values() if other.status is UnitStatus.ACTIVE)
        foes = sorted(
            (u for u in active if u.seat != unit.seat), key=lambda u: unit.bow.distance(u.bow)
        )
        self._enemies = [_size_up(state, foe, unit) for foe in foes[:_MOST_ENEMIES]]
        goals, self._berth = aims.mission(state, unit)
        _, self._goal = aims.nearest(unit.bow, goals)
        self._guns = _guns(unit)
        self._worth = _worth_of_a_point(state, unit)

    def moves(self) -> tuple[list[Outlook], list[Course]]:
        """The outlook where it is and after each plain move; and its shortest ram of each enemy."""
        unit = self._unit
        plain, rams = [Course((), unit.bow, unit.facing)], dict[str, Course]()
        for course in islice(movement.courses(self._chart, unit), _MOST_COURSES):
            if not course.rams:
                plain.append(course)
            elif course.rams.status is UnitStatus.ACTIVE:
                rams.setdefault(course.rams.id, course)
        return [self._outlook(course) for course in plain], list(rams.values())

    def post(self) -> Hex:
        """The best hex to fight from, however many moves away, if the enemy stays where it is."""
        bow = self._unit.bow

        def merit(at: Hex) -> float:
            gaps = self._gaps([at])
            return self._offence(gaps) - 2 * self._exposure(gaps) - bow.distance(at) / 4

        around = chain.from_iterable(islice(rings([bow]), _FURTHEST_POST))
        return max([bow, *filter(self._chart.is_open, around)], key=merit)

    def _outlook(self, course: Course) -> Outlook:
        hexes = self._unit.hexes_from(course.at, course.facing)
        gaps = self._gaps(hexes)
        ahead = course.at.step(course.facing, 2)
        return Outlook(
            course,
            self._offence(gaps),
            self._exposure(gaps),
            self._worth * sum(self._danger(hexes, enemy, far) for enemy, far in gaps),
            aims.remoteness(course.at, course.facing, self._goal, self._berth),
            4 * min((far for _, far in gaps), default=0) - ahead.distance(CENTRE),
        )

    def _gaps(self, hexes: Sequence[Hex]) -> list[tuple[_Enemy, int]]:
        return [(enemy, gap(hexes, enemy.unit.hexes)) for enemy in self._enemies]

    def _offence(self, gaps: list[tuple[_Enemy, int]]) -> float:
        return sum(
            damage * max((enemy.worth for enemy, far in gaps if far <= reach), default=0)
            for reach, damage in self._guns
        )

    def _exposure(self, gaps: list[tuple[_Enemy, int]]) -> float:
        hits = (damage for enemy, far in gaps for reach, damage in enemy.guns if far <= reach)
        return self._worth * sum(hits)

    def _danger(self, hexes: Sequence[Hex], enemy: _Enemy, far: int) -> float:
        speed = enemy.unit.stats.speed
        damage = sum(damage for reach, damage in enemy.guns if far <= reach + speed)
        if enemy.ram and gap(hexes, enemy.unit.hexes[:1]) <= speed:
            damage += enemy.ram
        if enemy.boards:
            # A shuttle starts a hex from its carrier, and docks from a hex away.
            spare = speed + self._state.options.shuttle.speed + 2 - far
            damage += self._unit.armour * min(max(spare + 1, 0), 4) / 4
        return damage


def _size_up(state: State, enemy: Unit, unit: Unit) -> _Enemy:
    ram = aims.ram_damage(state, enemy, unit) if enemy.is_large and unit.is_large else 0
    commandos = any(boarding.is_commando(state.troops[name]) for name in enemy.hangar_troops)
    boards = commandos and unit.kind in SHIPS
    return _Enemy(enemy, _worth_of_a_point(state, enemy), _guns(enemy), ram, boards)


def _guns(unit: Unit) -> list[tuple[int, float]]:
    """A munition counts for half, since it may be shot down, and is gone once it is fired."""
    return [(w.range, w.damage / (2 if w.kind in RACKS else 1)) for w in aims.loaded(unit)]


def _worth_of_a_point(state: State, unit: Unit) -> float:
    return (worth(state, unit) + 1) / (unit.armour + unit.shield)
