"""Previews, against every fall of the dice through the real rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import DiceNeeded
from fleetlog.engine.match import actor_named
from fleetlog.engine.model import Request
from fleetlog.engine.play import decide, no_past
from fleetlog.inquiry import preview
from tests.inquiry.cases import TEST, disputed, duel, skirmish
from tests.support.games import start

TEST_AGAIN = {"squadron": "frigates", "out_of_command": False, "near_commodore": True}


def seen(match, command, game=None):
    return preview(game or match.game, None, match.codec.read_command(command), no_past)


def odds(*question):
    return {outcome.outcome: outcome.chance for outcome in seen(*question).outcomes}


def enumerated(match, by, command, outcome, game=None, most_faces=4):
    """Past `most_faces`, every die shows 1."""
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        request = Request(actor_named(by), match.codec.read_command(command), "id", 0, faces)
        try:
            chances[outcome(decide(game or match.game, request, no_past, None))] += chance
        except DiceNeeded as needed:
            sides = needed.throw.sides if len(faces) < most_faces else 1
            falls = list(product(range(1, sides + 1), repeat=needed.throw.count))
            waiting += [(faces + fall, chance / len(falls)) for fall in falls]
    return chances


def test_a_break_test():
    match = disputed()
    question = {"break_test": TEST_AGAIN}, match.timeline.at(TEST - 1)

    def outcome(step):
        return "failed" if step.game.state.squadrons["frigates"].broken else "passed"

    assert odds(match, *question) == enumerated(match, "red", question[0], outcome, question[1])
    assert odds(match, *question)["passed"] == Fraction(11, 16)
    assert seen(match, *question).throw.count == 4


def test_an_attack():
    match = skirmish()
    match.play("red", {"activate": {"squadron": "a"}})
    attack = {"attack": {"model": "a1", "weapon": "gun", "target": "b1"}}
    fates = ["target_destroyed", "target_damaged", "target_unharmed"]
    assert odds(match, attack) == enumerated(
        match, "red", attack, lambda step: fates[step.game.state.models["b1"].hull], most_faces=2
    )


def test_a_shot():
    match, shot = duel(), {"fire": {"unit": "hammer", "weapon": "rack", "target": "anvil"}}

    def outcome(step):
        stats = match.codec.state_json(step.game)["units"]["anvil"]
        if len(step.entry.rolls) == 1:
            return "intercepted"
        return "passed" if stats["armour"] < 11 else "stopped"

    assert odds(match, shot) == enumerated(match, "red", shot, outcome)
    assert set(odds(match, shot).values()) == {Fraction(1, 3)}


def test_a_ram():
    match, ram = duel(), {"move": {"unit": "hammer", "steps": ["forward", "forward"]}}

    def outcome(step):
        armour = match.codec.state_json(step.game)["units"]["anvil"]["armour"]
        return "both_survive" if armour else "target_destroyed"

    assert odds(match, ram) == enumerated(match, "red", ram, outcome)
    assert odds(match, ram)["target_destroyed"] == Fraction(1, 2)


def test_a_boarding():
    carrier = {"id": "ark", "seat": "red", "kind": "carrier", "at": [0, 0], "segments": 2}
    carrier |= {"armour": 20, "hangars": [{"troops": ["squad"]}]}
    prize = {"id": "prize", "seat": "blue", "kind": "corvette", "at": [2, 0], "armour": 5}
    scenario = {"ruleset": "space", "seats": ["red", "blue"], "dice": "table"}
    squad = {"id": "squad", "seat": "red", "kind": "armoured_infantry", "points": 100}
    match = start(RULESETS["space"], scenario | {"units": [carrier, prize], "troops": [squad]})
    launch = {"carrier": "ark", "shuttle": "boat", "purpose": "boarding", "troops": ["squad"]}
    match.play("red", {"launch_shuttle": launch | {"at": [1, 0]}})
    dock, end_turn = {"dock": {"shuttle": "boat", "target": "prize"}}, {"end_turn": {}}
    foreseen = odds(match, dock)
    match.play("red", dock)
    match.play("red", end_turn)

    def outcome(step):
        squad = match.codec.state_json(step.game)["troops"]["squad"]
        return "lost" if squad["status"] == "dead" else "won"

    assert foreseen == enumerated(match, "blue", end_turn, outcome)
    assert foreseen["won"] == Fraction(19, 40)


@pytest.mark.parametrize(
    ("command", "code"),
    [({"break_test": TEST_AGAIN}, "illegal"), ({"pause": {"reason": "x"}}, "forbidden")],
)
def test_an_illegal_command_has_its_refusal_and_no_odds(command, code):
    answer = seen(disputed(), command)
    assert (answer.refusal.code, answer.throw, answer.outcomes) == (code, None, ())


def test_a_command_with_no_dice_shows_its_events_for_whichever_seat_can_give_it():
    answer = seen(disputed(), {"report_loss": {"model": "cruiser-2", "cause": "destroyed"}})
    assert (answer.throw, answer.events[0].seat) == (None, "blue")
