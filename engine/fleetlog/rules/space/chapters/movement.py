"""H3: moving, with the speed limit of 10.4."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import lookup, ramming
from fleetlog.rules.space.chapters.chart import Chart, Clash
from fleetlog.rules.space.commands import Move
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import INSTALLATIONS, Step
from fleetlog.rules.space.state import State, Unit


class Course(NamedTuple):
    """A legal move, where it ends, and whom it rams."""

    steps: tuple[Step, ...]
    at: Hex
    facing: int
    rams: Unit | None = None


def move(battle: Battle, seat: str, command: Move, dice: Dice) -> None:
    """Each unit moves once a turn."""
    unit = lookup.acting_unit(battle.state, seat, command.unit, "unit")
    if unit.kind in INSTALLATIONS:
        raise reasons.IMMOBILE(unit=unit.id).at("unit")
    if unit.id in battle.state.moved:
        raise reasons.MOVED_ALREADY(unit=unit.id).at("unit")
    course = plot(Chart(battle.state, _in_reach(battle.state, unit, command)), unit, command.steps)
    battle.add(e.Moved(unit.id, unit.bow, unit.facing, course.at, course.facing))
    unit = battle.state.units[unit.id]
    ramming.share_hex(battle, unit)
    if course.rams:
        ramming.ram(battle, unit, course.rams, dice)


def _in_reach(state: State, unit: Unit, command: Move) -> Iterator[Unit]:
    """At least the units that a move could touch. Charting all would be most of a move's work."""
    reach = len(command.steps) + unit.stats.segments
    least, most = unit.bow.q - reach, unit.bow.q + reach
    for other in state.units.values():
        for at in other.hexes:
            if least <= at.q <= most:
                yield other
                break


def plot(chart: Chart, unit: Unit, steps: Sequence[Step]) -> Course:
    """Follows the steps, or refuses the first that is forbidden."""
    if not 1 <= len(steps) <= unit.stats.speed:
        raise reasons.TOO_FAST(unit=unit.id, speed=unit.stats.speed, got=len(steps)).at("steps")
    at, facing, rams = unit.bow, unit.facing, None
    for place, step in enumerate(steps):
        if place and _must_stop(chart, unit, at):
            raise reasons.PLANETARY_SPEED(unit=unit.id).at(place).at("steps")
        at, facing = stepped(at, facing, step)
        if token := _debris_entered(chart, unit, at, facing, step):
            raise reasons.DEBRIS_BLOCKS(unit=unit.id, at=token).at(place).at("steps")
        if step is Step.FORWARD and place == len(steps) - 1:
            rams = ramming.target_at(chart, unit, at)
        if not rams and (clash := _clash(chart, unit, at, facing, step)):
            raise clash.refusal(unit.id).at(place).at("steps")
    return Course(tuple(steps), at, facing, rams)


def courses(chart: Chart, unit: Unit) -> Iterator[Course]:
    """A shortest move to each other place and facing that the unit can reach, shortest first."""
    if unit.kind in INSTALLATIONS or not unit.stats.speed:
        return
    seen = {(unit.bow, unit.facing)}
    queue = deque([Course((), unit.bow, unit.facing)])
    while queue:
        so_far = queue.popleft()
        for step in _STEPS:
            at, facing = pose = stepped(so_far.at, so_far.facing, step)
            # Debris forbids a step and not a pose, which another step may yet reach.
            if pose in seen or _debris_entered(chart, unit, at, facing, step):
                continue
            seen.add(pose)
            rams = ramming.target_at(chart, unit, at)
            if rams or not _clash(chart, unit, at, facing, step):
                course = Course((*so_far.steps, step), at, facing, rams)
                yield course
                has_speed = len(course.steps) < unit.stats.speed
                if has_speed and not rams and not _must_stop(chart, unit, at):
                    queue.append(course)


_STEPS = tuple(Step)


def stepped(bow: Hex, facing: int, step: Step) -> tuple[Hex, int]:
    """The bow and the facing after one step. A turn pivots on the bow."""
    if step is Step.FORWARD:
        return bow.step(facing), facing
    return bow, (facing + (1 if step is Step.LEFT else -1)) % 6


def _must_stop(chart: Chart, unit: Unit, bow: Hex) -> bool:
    """10.4: no step follows one that began the move in a planetary hex, or that entered one."""
    return chart.is_planetary(unit.bow) or chart.is_planetary(bow)


def _clash(chart: Chart, unit: Unit, bow: Hex, facing: int, step: Step) -> Clash | None:
    """A step forward takes up one new hex, and a turn swings the whole hull."""
    return chart.clash(unit, [bow] if step is Step.FORWARD else unit.hexes_from(bow, facing))


def _debris_entered(chart: Chart, unit: Unit, bow: Hex, facing: int, step: Step) -> Hex | None:
    """7.2: a step forward is new only at the bow, and a turn everywhere but there."""
    if not (tokens := chart.debris_against(unit)):
        return None
    new = [bow] if step is Step.FORWARD else unit.hexes_from(bow, facing)[1:]
    return next((at for at in new if at in tokens), None)
