"""Exact chances, from the same functions that settle a command."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from math import comb

from fleetlog.engine import Chance, Limits, inside
from fleetlog.rules.space import commands as c
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import damage, firing, invasion, movement, point_defence, ramming
from fleetlog.rules.space.chapters.boarding import D20, bonus
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.kinds import BodyKind
from fleetlog.rules.space.scenario import SEGMENTS, BoardingTies, Options
from fleetlog.rules.space.state import Boarding, State, Unit
from fleetlog.rules.space.words import outcomes

_D6 = range(1, 7)


def odds(state: State, command: c.Command) -> list[Chance]:
    """For a shot, a reported hit, a ram, a docking and a drop under a shield; otherwise none."""
    return [chance for chance in _chances(state, command) if chance.chance]


def _chances(state: State, command: c.Command) -> Iterable[Chance]:
    match command:
        case c.Fire():
            unit = state.units[command.unit]
            hit = firing.shot(unit, firing.weapon_of(unit, command.weapon))
            return _hit(state.units[command.target], hit, state.options)
        case c.ReportHit():
            target = state.units[command.target]
            return _hit(target, firing.reported(target, command), state.options)
        case c.Move():
            unit = state.units[command.unit]
            rams = movement.plot(Chart(state), unit, command.steps).rams
            return _ram(unit, rams, state.options) if rams else ()
        case c.Dock():
            return _dock(state, state.units[command.target])
        case c.Descend():
            return _landing(state, command)
        case _:
            return ()


def _hit(target: Unit, hit: damage.Hit, options: Options) -> Iterator[Chance]:
    def chance(outcome: str, harm: e.Damaged, likelihood: Fraction) -> Chance:
        text = outcomes.HITS[outcome].fill(effect=outcomes.effect(harm))
        return Chance(outcome if harm.armour else f"{outcome}_destroyed", text, likelihood)

    misses = Fraction(point_defence.INTERCEPTS_ON - 1, 6)
    arrives = misses ** point_defence.dice_against(target, hit.kind)
    may_pass = hit.kind in damage.MAY_PASS and target.shield > 0
    passes = Fraction(7 - damage.PASSES_ON, 6) if may_pass else Fraction(0)
    yield chance("intercepted", damage.intercepted(target, hit, options), 1 - arrives)
    yield chance("passed", damage.passed(target, hit), arrives * passes)
    outcome = "stopped" if target.shield else "hit"
    yield chance(outcome, damage.stopped(target, hit, options), arrives * (1 - passes))


def _ram(rammer: Unit, target: Unit, options: Options) -> Iterator[Chance]:
    impacts = (ramming.impact(rammer, target, face, options) for face in _D6)
    deaths = Counter((i.taken >= rammer.armour, i.dealt >= target.armour) for i in impacts)
    for who_dies, faces in deaths.items():
        outcome, text = outcomes.RAMS[who_dies]
        yield Chance(outcome, text.fill(unit=rammer.id, target=target.id), Fraction(faces, 6))


def _dock(state: State, ship: Unit) -> Iterator[Chance]:
    """The boarding as it will stand with this squad, if no other joins it."""
    so_far = state.boardings.get(ship.id, Boarding("", ship.stats.segments))
    stages, squads = so_far.stages - so_far.fought, len(so_far.parties) + 1
    won = _takes_ship(stages, squads, state.options.boarding_ties, so_far.won - so_far.lost)
    yield Chance("won", outcomes.BOARDING_WON.fill(ship=ship.id), won)
    yield Chance("lost", outcomes.BOARDING_LOST.fill(ship=ship.id), 1 - won)


def _landing(state: State, command: c.Descend) -> Iterator[Chance]:
    """Only those who land at once roll now."""
    unit, body = state.units[command.unit], state.bodies[command.body]
    troops = len(unit.troops if body.kind is BodyKind.ASTEROID else command.drop)
    if troops and invasion.is_perilous(body, unit.seat, command.site):
        dies = Fraction(invasion.DIES_ON, 6)
        for dead in range(troops + 1):
            likelihood = comb(troops, dead) * dies**dead * (1 - dies) ** (troops - dead)
            text = outcomes.LANDING_LOSSES.fill(dead=dead, troops=troops)
            yield Chance(f"{dead}_dead", text, likelihood)


def boarding_chance(segments: int, squads: int, ties: str = BoardingTies.NOBODY) -> Fraction:
    """Returns the chance that a boarding takes a ship, if all squads dock first (9.3 to 9.5).

    >>> print(boarding_chance(segments=1, squads=1), boarding_chance(1, 1, ties="reroll"))
    19/40 1/2
    """
    for field, number in (("segments", segments), ("squads", squads)):
        if number < 1:
            raise reasons.AT_LEAST_ONE(got=number).at(field)
    with inside("segments"):
        Limits(relaxed=True).check(SEGMENTS, segments)
    return _takes_ship(segments, squads, BoardingTies(ties), lead=0)


def _takes_ship(stages: int, squads: int, ties: BoardingTies, lead: int) -> Fraction:
    margins = [a + bonus(squads) - d for a, d in product(range(1, D20 + 1), repeat=2)]
    stage = Counter((margin > 0) - (margin < 0) for margin in margins)
    if ties is not BoardingTies.NOBODY:
        tied = stage.pop(0, 0)
        stage[-1] += tied if ties is BoardingTies.DEFENDER else 0

    ways = Counter({lead: 1})
    for _ in range(stages):
        before, ways = ways, Counter()
        for (ahead, so_far), (gain, rolls) in product(before.items(), stage.items()):
            ways[ahead + gain] += so_far * rolls
    return Fraction(sum(count for ahead, count in ways.items() if ahead > 0), ways.total())
