"""The few moves of a unit that are worth a search, picked by what it could hit and be hit by."""

from itertools import islice
from typing import NamedTuple

from fleetlog.rules.space.advice import aims
from fleetlog.rules.space.advice.evaluation import worth
from fleetlog.rules.space.chapters import boarding, movement
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.chapters.movement import Course
from fleetlog.rules.space.hexes import CENTRE, gap
from fleetlog.rules.space.kinds import RACKS, SHIPS, UnitStatus
from fleetlog.rules.space.state import State, Unit

_MOST_COURSES = 300
_MOST_ENEMIES = 12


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


def outlooks(state: State, unit: Unit) -> tuple[list[Outlook], list[Course]]:
    """The outlook where the unit is and after each plain move; and its shortest ram of each enemy."""
    foes = [
        u for u in state.units.values() if u.seat != unit.seat and u.status is UnitStatus.ACTIVE
    ]
    foes.sort(key=lambda foe: unit.bow.distance(foe.bow))
    enemies = [_size_up(state, foe, unit) for foe in foes[:_MOST_ENEMIES]]
    goals, berth = aims.mission(state, unit)
    _, goal = aims.nearest(unit.bow, goals)
    guns, own_worth = _guns(unit), _worth_of_a_point(state, unit)
    shuttle_reach = state.options.shuttle.speed + 2

    def outlook(course: Course) -> Outlook:
        hexes = unit.hexes_from(course.at, course.facing)
        gaps = [(enemy, gap(hexes, enemy.unit.hexes)) for enemy in enemies]
        offence = sum(
            damage * max((e.worth for e, far in gaps if far <= reach), default=0)
            for reach, damage in guns
        )
        exposure = danger = 0.0
        for enemy, far in gaps:
            speed = enemy.unit.stats.speed
            exposure += sum(damage for reach, damage in enemy.guns if far <= reach)
            danger += sum(damage for reach, damage in enemy.guns if far <= reach + speed)
            if enemy.ram and gap(hexes, enemy.unit.hexes[:1]) <= speed:
                danger += enemy.ram
            if enemy.boards and far <= shuttle_reach + speed:
                danger += unit.armour / 4 * min(shuttle_reach + speed + 1 - far, 4)
        remoteness = aims.remoteness(course.at, course.facing, goal, berth)
        ahead = course.at.step(course.facing, 2)
        clearance = 4 * min((far for _, far in gaps), default=0) - ahead.distance(CENTRE)
        return Outlook(
            course, offence, own_worth * exposure, own_worth * danger, remoteness, clearance
        )

    plain, rams = [Course((), unit.bow, unit.facing)], dict[str, Course]()
    for course in islice(movement.courses(Chart(state), unit), _MOST_COURSES):
        if not course.rams:
            plain.append(course)
        elif course.rams.status is UnitStatus.ACTIVE:
            rams.setdefault(course.rams.id, course)
    return [outlook(course) for course in plain], list(rams.values())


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
