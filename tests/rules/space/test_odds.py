"""Odds are checked against the real `decide`, run on every face of every die."""

from collections import Counter
from fractions import Fraction

import pytest

from fleetlog.engine import DiceNeeded
from fleetlog.engine.match import actor_named
from fleetlog.engine.play import no_past, rehearse
from fleetlog.rules.space import (
    RULES,
    Descend,
    Dock,
    EndTurn,
    Fire,
    Move,
    ReportHit,
    Site,
    Step,
    WeaponKind,
    boarding_chance,
)
from fleetlog.rules.space import events as e
from tests.rules.space.fleets import (
    Table,
    anvil,
    assert_bilingual,
    body,
    gun,
    hammer,
    malformed,
    ship,
    troop,
)


def every_way(table, command, by="red", faces=(), chance=Fraction(1)):
    try:
        events, _ = rehearse(table.match.game, actor_named(by), command, no_past, faces)
    except DiceNeeded as needed:
        sides = needed.throw.sides
        for face in range(1, sides + 1):
            yield from every_way(table, command, by, (*faces, face), chance / sides)
    else:
        yield events, chance


def enumerated(table, command, outcome_of, by="red"):
    chances = Counter()
    for events, chance in every_way(table, command, by):
        chances[outcome_of(events)] += chance
    return dict(chances)


def stated(table, command):
    chances = RULES.odds(table.match.game.state, command)
    for chance in chances:
        assert_bilingual(chance.text)
    return {chance.outcome: chance.chance for chance in chances}


def first(kind, events):
    return next((event for event in events if isinstance(event, kind)), None)


def hit_outcome(events):
    defence, shield = first(e.PointDefenceFired, events), first(e.ShieldTested, events)
    if defence and defence.intercepted:
        way = "intercepted"
    elif shield and shield.passed:
        way = "passed"
    else:
        way = "stopped" if first(e.Damaged, events).was_shield else "hit"
    return f"{way}_destroyed" if first(e.Destroyed, events) else way


@pytest.mark.parametrize("kind", WeaponKind)
@pytest.mark.parametrize(("armour", "shield"), [(15, 4), (6, 4), (3, 0), (15, 0)])
def test_odds_of_a_shot_and_of_a_reported_hit(kind, armour, shield):
    target = anvil(armour=armour, shield=shield, point_defence=2)
    table = Table(hammer(weapons=[gun(str(kind), area=3)]), target)
    shot, report = Fire("hammer", "gun", "anvil"), ReportHit("anvil", kind, 7, 3)
    assert stated(table, shot) == enumerated(table, shot, hit_outcome)
    assert stated(table, report) == enumerated(table, report, hit_outcome, by="blue")


@pytest.mark.parametrize(("armour", "target_armour"), [(17, 12), (3, 6), (5, 30)])
def test_odds_of_a_ram(armour, target_armour):
    def outcome(events):
        dead = tuple(event.unit for event in events if isinstance(event, e.Destroyed))
        names = {
            (): "both_survive",
            ("anvil",): "target_destroyed",
            ("hammer",): "rammer_destroyed",
        }
        return names.get(dead, "both_destroyed")

    table = Table(hammer(armour=armour), anvil(armour=target_armour, shield=0))
    ram = Move("hammer", (Step.FORWARD, Step.FORWARD))
    assert stated(table, ram) == enumerated(table, ram, outcome)
    assert stated(table, Move("hammer", (Step.FORWARD,))) == {}


@pytest.mark.parametrize("ties", ["nobody", "defender"])
@pytest.mark.parametrize("first_stage", [(9, 1), (5, 5), (1, 9)])
def test_odds_of_a_docking_count_the_stages_already_fought(ties, first_stage):
    raider = hammer(hangars=[{"troops": ["a", "b"]}])
    table = Table(raider, anvil(), troops=[troop("a"), troop("b")], boarding_ties=ties)
    odds = stated(table.board("a").next_round(*first_stage).launch("b"), Dock("b-boat", "anvil"))
    table.play("dock", shuttle="b-boat", target="anvil").play("end_turn")
    assert odds == enumerated(
        table,
        EndTurn(),
        lambda events: "won" if first(e.BoardingEnded, events).taken else "lost",
        by="blue",
    )


def test_odds_of_landing_under_a_shield():
    dart = ship("dart", "red", "corvette", [7, 0], troops=["a", "b"])
    table = Table(dart, troops=[troop("a"), troop("b")], bodies=[body(kind="asteroid")])
    landing = Descend("dart", "haven", Site.UNDER_SHIELD)
    assert stated(table, landing) == enumerated(
        table,
        landing,
        lambda events: f"{2 - sum(isinstance(x, e.TroopLanded) for x in events)}_dead",
    )


@pytest.mark.parametrize(
    ("segments", "squads", "ties", "chance"),
    [
        (1, 2, "nobody", Fraction(229, 400)),  # of 400 pairs, 153 lose and 18 tie
        (1, 2, "reroll", Fraction(229, 382)),
        (2, 1, "nobody", Fraction(190 * 190 + 2 * 190 * 20, 400**2)),
        (2, 1, "defender", Fraction(190, 400) ** 2),
        (63, 1, "reroll", Fraction(1, 2)),
        (64, 11, "defender", 1),
    ],
)
def test_the_chance_of_a_whole_boarding(segments, squads, ties, chance):
    assert boarding_chance(segments, squads, ties) == chance


def test_a_boarding_needs_stages_and_squads_within_bounds():
    assert malformed(boarding_chance, 0, 1) == malformed(boarding_chance, 10**9, 1) == "segments"
    assert malformed(boarding_chance, 1, 0) == "squads"
