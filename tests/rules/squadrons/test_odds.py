from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from fleetlog.engine import Actor, Dice, Language, Role, Roll
from fleetlog.rules.squadrons import RULES, Attack, BreakTest, EndTurn, chance_to_pass
from fleetlog.rules.squadrons import events as e
from tests.rules.squadrons.tables import duel, played, refereed

SHOT = Attack("a1", "gun", "b1")
FACES = {1: Fraction(1, 2), 4: Fraction(1, 3), 6: Fraction(1, 6)}
"""1 stands for 1 to 3, and 4 for 4 and 5."""


class Short(Exception):
    pass


class Loaded(Dice):
    """Gives the listed throws in turn. Past `depth` throws of one pool, sixes' dice come up 1."""

    def __init__(self, throws, depth):
        super().__init__()
        self.throws, self.depth = list(throws), depth

    def _throw(self, throw):
        if sum(roll.subject == throw.subject for roll in self.rolls) >= self.depth:
            faces = (1,) * throw.count
        elif self.throws:
            faces = self.throws.pop(0)
        else:
            raise Short(throw.count)
        return Roll(throw.seat, 6, faces, throw.purpose, throw.subject)


def enumerated(table, command, outcome, faces=FACES, depth=2):
    """Runs the real `decide` on every throw. It is exact if no threshold is above 2 * depth."""
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        throws, chance = waiting.pop()
        try:
            red = Actor("red", Role.SEAT, "red")
            events = RULES.decide(table.match.game.state, red, command, Loaded(throws, depth))
        except Short as short:
            for throw in product(faces, repeat=short.args[0]):
                weight = chance
                for face in throw:
                    weight *= faces[face]
                waiting.append(((*throws, throw), weight))
        else:
            chances[outcome(events)] += chance
    return dict(chances)


def previewed(table, command):
    chances = RULES.odds(table.match.game.state, command)
    assert all(c.text.render() != c.text.render(Language.RU) for c in chances)
    return {chance.outcome: chance.chance for chance in chances}


def verdicts(events):
    rolls = [x.roll for x in events if isinstance(x, e.BreakTestTaken | e.RallyRolled)]
    return "+".join("passed" if roll.passed else "failed" for roll in rolls)


def fates(events):
    words = {"none": "unharmed", "damage": "damaged", "critical": "critical"}
    return "+".join(
        ("attacker_" if x.model == "a1" else "target_")
        + (words[x.effect] if x.after else "destroyed")
        for x in events
        if isinstance(x, e.HitsResolved)
    )


@pytest.mark.parametrize(
    ("dice", "need", "exploding", "chance"),
    [
        (3, 1, False, "7/8"),
        (3, 2, False, "1/2"),
        (4, 2, False, "11/16"),
        (3, 4, False, "0"),
        (3, 0, False, "1"),
        (0, 1, True, "0"),
        (3, 1, True, "7/8"),
        (3, 2, True, "5/8"),  # less 1/8 for no success, and 3 * 1/3 * 1/4 for just one
        (1, 3, True, "1/12"),
        (1, 4, True, "1/36"),
    ],
)
def test_the_chance_to_pass_is_exact(dice, need, exploding, chance):
    assert str(chance_to_pass(dice, need, exploding=exploding)) == chance


def test_a_huge_need_is_still_exact():
    assert chance_to_pass(1, 100_000, exploding=True) == Fraction(1, 6**50_000)


@pytest.mark.parametrize("option", ["plain", "exploding"])
@pytest.mark.parametrize(
    ("lost", "apart", "near"),
    [(["a1"], False, False), (["a1", "a2"], True, True), (["a1", "a2", "flag"], True, False)],
)
def test_break_test_odds_match_every_face_of_the_real_test(option, lost, apart, near):
    table = refereed(break_dice=option)
    table.lose(*lost)
    command, all_six = BreakTest("a", apart, near), dict.fromkeys(range(1, 7), Fraction(1, 6))
    assert previewed(table, command) == enumerated(table, command, verdicts, all_six)


@pytest.mark.parametrize(
    ("attacker", "target"),
    [
        ({}, {}),
        ({}, {"hull": 1}),
        ({}, {"damage_rating": 4, "critical_rating": 3}),
        ({}, {"counter": 2}),
        ({"hull": 2, "damage_rating": 1}, {"counter": 2, "hull": 2}),
    ],
)
def test_attack_odds_match_the_real_attack(attacker, target):
    table = duel(attacker, target)
    assert previewed(table, SHOT) == enumerated(table, SHOT, fates)


def test_rally_odds_match_the_real_rallies():
    table = played()
    table.run_through("a", "b")
    assert previewed(table, EndTurn()) == {}
    for name in "ab":
        table.judge(squadron=name, broken=True)
    table.lose("b1", "b2")
    assert previewed(table, EndTurn()) == enumerated(table, EndTurn(), verdicts)


@pytest.mark.parametrize("rating", [160, 4_000, 1_000_000])
def test_the_largest_pools_give_printable_odds_that_add_up(rating):
    stats = {"damage_rating": rating - 1, "critical_rating": rating}
    chances = previewed(duel(stats | {"dice": [200]}, stats | {"counter": 200}), SHOT)
    assert sum(Fraction(str(chance)) for chance in chances.values()) == 1
