"""A good move toward a hex, found without listing every move."""

from functools import lru_cache
from itertools import islice

from fleetlog.engine import Refusal
from fleetlog.rules.space.advice import aims
from fleetlog.rules.space.chapters import movement
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.hexes import CENTRE, Hex
from fleetlog.rules.space.kinds import Step
from fleetlog.rules.space.state import Unit

Steps = tuple[Step, ...]

_TURNS = (0, 1, -1, 2, -2, 3)
"""Leftward, fewest first."""
_DETOURS = 40
"""How many moves a blocked unit looks at."""


def toward(chart: Chart, unit: Unit, goal: Hex, berth: int) -> Steps:
    """A legal move that rams nothing, and gets nearer to `berth` hexes from the goal, if any."""
    direct = _direct(unit, goal, berth)
    steps = direct[:1] if chart.is_planetary(unit.bow) else direct
    while steps:
        if (course := _plotted(chart, unit, steps)) and not course.rams:
            return steps
        steps = steps[:-1]
    return _detour(chart, unit, goal, berth) if direct else ()


def away(chart: Chart, unit: Unit, threat: Hex, berth: int) -> Steps:
    """A legal move that rams nothing, toward `berth` hexes from the threat and no further."""
    bow = unit.bow
    run = min(berth - bow.distance(threat), unit.stats.speed)
    headings = [(unit.facing + turns) % 6 for turns in _TURNS]
    refuges = [bow.step(heading, run) for heading in headings]
    refuge = max(filter(chart.has, refuges), key=threat.distance, default=bow)
    return toward(chart, unit, refuge, 0)


def into(chart: Chart, unit: Unit, target: Unit) -> Steps:
    """A move that rams the target, if a direct one does."""
    for at in target.hexes:
        if unit.bow.distance(at) <= unit.stats.speed:
            steps = _direct(unit, at, 0)
            if (course := _plotted(chart, unit, steps)) and course.rams is target:
                return steps
    return ()


def _direct(unit: Unit, goal: Hex, berth: int) -> Steps:
    q, r = unit.bow
    return _in_open_space(goal.q - q, goal.r - r, unit.facing, unit.stats.speed, berth)


@lru_cache(maxsize=1 << 14)
def _in_open_space(q: int, r: int, facing: int, speed: int, berth: int) -> Steps:
    """It goes forward while that brings it nearer, and otherwise turns the shorter way."""
    at, goal = CENTRE, Hex(q, r)
    steps: list[Step] = []
    while len(steps) < speed and (far := at.distance(goal)) > berth:
        turns = next(t for t in _TURNS if at.step((facing + t) % 6).distance(goal) < far)
        steps.append(Step.FORWARD if turns == 0 else Step.LEFT if turns > 0 else Step.RIGHT)
        at, facing = movement.stepped(at, facing, steps[-1])
    return tuple(steps)


def _plotted(chart: Chart, unit: Unit, steps: Steps) -> movement.Course | None:
    try:
        return movement.plot(chart, unit, steps)
    except Refusal:
        return None


def _detour(chart: Chart, unit: Unit, goal: Hex, berth: int) -> Steps:
    least = aims.remoteness(unit.bow, unit.facing, goal, berth)
    best: Steps = ()
    for course in islice(movement.courses(chart, unit), _DETOURS):
        if (
            not course.rams
            and (far := aims.remoteness(course.at, course.facing, goal, berth)) < least
        ):
            least, best = far, course.steps
    return best
