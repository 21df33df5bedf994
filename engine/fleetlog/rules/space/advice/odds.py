"""Exact chances, from the same functions that settle a command."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

from fleetlog.engine import Chance, Limits, Text, inside
from fleetlog.rules.space import commands as c
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import (
    damage,
    firing,
    invasion,
    movement,
    point_defence,
    ramming,
    rounds,
)
from fleetlog.rules.space.chapters.boarding import D20, bonus
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.kinds import BodyKind
from fleetlog.rules.space.scenario import SEGMENTS, BoardingTies, RamDice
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
            return _hit(state, unit.seat, state.units[command.target], hit)
        case c.ReportHit():
            target = state.units[command.target]
            return _hit(state, target.seat, target, firing.reported(target, command))
        case c.Move():
            unit = state.units[command.unit]
            rams = movement.plot(Chart(state), unit, command.steps).rams
            return _ram(state, unit, rams) if rams else ()
        case c.Dock():
            return _dock(state, state.units[command.target])
        case c.Descend():
            return _landing(state, command)
        case _:
            return ()


def _hit(state: State, seat: str, target: Unit, hit: damage.Hit) -> Iterator[Chance]:
    """Each outcome also says whom its blast catches, starting with the units of `seat`."""

    def chance(outcome: str, harm: e.Damaged, likelihood: Fraction) -> Chance:
        blast = damage.blast(state, target, hit, shot_down=outcome == "intercepted")
        harms = blast.harms if blast else []
        caught = sorted(harms, key=lambda each: state.units[each.unit].seat != seat)
        boarders = _boarders_lost(state, target, is_destroyed=not harm.armour)
        text = outcomes.hit(outcome, harm, caught, boarders)
        return Chance(outcome if harm.armour else f"{outcome}_destroyed", text, likelihood)

    options = state.options
    misses = Fraction(options.point_defence_on - 1, 6)
    arrives = misses ** point_defence.dice_against(target, hit.kind)
    may_pass = hit.kind in damage.MAY_PASS and target.shield > 0
    passes = Fraction(7 - damage.PASSES_ON, 6) if may_pass else Fraction(0)
    yield chance("intercepted", damage.intercepted(target, hit, options), 1 - arrives)
    yield chance("passed", damage.passed(target, hit), arrives * passes)
    outcome = "stopped" if target.shield else "hit"
    yield chance(outcome, damage.stopped(target, hit, options), arrives * (1 - passes))


def _ram(state: State, rammer: Unit, target: Unit) -> Iterator[Chance]:
    by_deaths: dict[tuple[bool, bool], list[e.Rammed]] = {}
    for impact in (ramming.impact(rammer, target, face, state.options) for face in _D6):
        deaths = impact.taken >= rammer.armour, impact.dealt >= target.armour
        by_deaths.setdefault(deaths, []).append(impact)
    is_shared = state.options.ram_dice is RamDice.SHARED
    for (rammer_dies, target_dies), impacts in by_deaths.items():
        costs = []
        if not rammer_dies:
            faces = [impact.face for impact in impacts] if is_shared else _D6
            costs.append(outcomes.ram_cost(rammer, [impacts[0].taken], faces))
        if not target_dies:
            costs.append(outcomes.ram_cost(target, [impact.dealt for impact in impacts], _D6))
        outcome, text = outcomes.RAMS[rammer_dies, target_dies]
        verdict = text.fill(unit=rammer.id, target=target.id)
        boarders = _boarders_lost(state, target, is_destroyed=target_dies)
        yield Chance(
            outcome, outcomes.joined(verdict, *costs, *boarders), Fraction(len(impacts), 6)
        )


def _boarders_lost(state: State, ship: Unit, *, is_destroyed: bool) -> list[Text]:
    """9.2: whoever destroys a ship that is being boarded kills the boarders too."""
    boarding = state.boardings.get(ship.id) if is_destroyed else None
    return [outcomes.BOARDERS_LOST.fill(squads=boarding.squads)] if boarding else []


def _dock(state: State, ship: Unit) -> Iterator[Chance]:
    """The boarding as it will stand with this squad, if no other joins it."""
    so_far = state.boardings.get(ship.id, Boarding("", ship.stats.segments))
    stages, squads = so_far.stages - so_far.fought, len(so_far.parties) + 1
    if stages > rounds.stages_to_come(state):
        yield Chance("unfinished", outcomes.BOARDING_UNFINISHED.fill(ship=ship.id), Fraction(1))
        return
    won = takes_ship(stages, squads, state.options.boarding_ties, so_far.won - so_far.lost)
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
    return takes_ship(segments, squads, BoardingTies(ties), lead=0)


@lru_cache(maxsize=1024)
def takes_ship(stages: int, squads: int, ties: BoardingTies, lead: int) -> Fraction:
    """The chance of boarders who are `lead` stages ahead, with that many still to fight."""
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
