"""Legal actions, and the bot that plays them."""

import random
from typing import NamedTuple

import attrs

from fleetlog.engine import Action, Between, FreeText, OneOf, Option, SomeOf, Spot, Within, bot
from fleetlog.engine.commands import Concede, Dispute, Pause, Undo
from tests.engine.helpers import judge_for
from tests.support import games
from tests.support.toy import RULES, Run, Walk, race


def listed(match, by):
    return {match.codec.tag(action.command) for action in match.actions(by)}


def test_a_new_game_lists_the_rules_actions_and_the_kernels():
    match, seats = race(), {"walk", "run", "finish", "concede", "salt", "note", "dispute"}
    assert listed(match, "red") == listed(match, judge_for("red")) == seats
    assert listed(match, "judge") == {"finish", "pause", "note"}
    assert listed(match, "green") == set()


def test_how_an_action_is_shown_is_no_part_of_its_equality():
    circle = ("to", (0, 0), 2, (0, 0), (9, 9))
    plain = Action(Walk(), [OneOf("steps", [Option(1)]), Within(*circle)])
    tapped = Option(1, piece="pawn", spot=Spot((5, 5), "a1"))
    choices = [OneOf("steps", [tapped]), Within(*circle, unit="cm")]
    assert Action(Walk(), choices, piece="pawn", concerns="team", secondary=True) == plain
    assert Action(Walk(), choices[:1]) != plain


def test_an_open_proposal_lists_each_seats_own_answers():
    match = race()
    match.play("red", Run())
    match.play("red", Undo(0))
    answers = {"accept", "decline", "withdraw", "undo", "finish"}
    assert listed(match, "red") & answers == {"withdraw"}
    assert listed(match, "blue") & answers == {"accept", "decline"}


def test_a_paused_game_lists_only_notes_and_disputes_for_a_seat():
    match = race()
    match.play("judge", Pause("looking"))
    assert listed(match, "red") == {"note", "dispute"}
    assert listed(match, "judge") == {"finish", "resume", "note"}


def test_a_finished_game_lists_what_can_still_mend_it():
    match = race()
    match.play("red", Concede())
    match.play("red", Dispute(1, "a slip"))
    assert listed(match, "red") == {"note", "dispute"}
    assert listed(match, "judge") == {"undo", "finish", "note", "ruling"}


def test_the_bot_plays_what_the_rules_appraise_highest():
    rules = attrs.evolve(RULES, appraise=lambda state, seat, move: getattr(move, "steps", 0))
    assert bot.choose(race(rules=rules).game, "red", random.Random(1)) == Walk(3)


def test_the_bot_has_no_move_where_none_is_listed():
    rules = attrs.evolve(RULES, actions=lambda state, seat: ())
    assert bot.choose(race(rules=rules).game, "red", random.Random(1)) is None


def test_bots_finish_a_game():
    match = race("a", "b", "c", "d", goal=30)
    assert len(list(games.playout(match, seed=1))) == match.game.seq
    assert max(match.game.result.scores.values()) >= 30


class Point(NamedTuple):
    x: int
    y: int


@attrs.frozen
class Order:
    target: str = "a"
    guns: tuple[str, ...] = ("a",)
    power: int = 2
    to: Point = Point(0, 0)
    motto: str = "ahead"


def test_filling_in_reaches_every_choice_and_nothing_else():
    options = [Option(name) for name in "abc"]
    choices = [
        OneOf("target", options),
        SomeOf("guns", options, least=1, most=2),
        Between("power", 2, 4),
        Within("to", centre=(0, 0), radius=2, low=(0, 0), high=(9, 1)),
        FreeText("motto"),
    ]
    luck = random.Random(1)
    orders = [bot.fill_in(Action(Order(), choices), luck) for _ in range(200)]
    assert {order.target for order in orders} == set("abc")
    assert {"".join(sorted(order.guns)) for order in orders} == {"a", "b", "c", "ab", "ac", "bc"}
    assert {order.power for order in orders} == {2, 3, 4}
    assert {order.to for order in orders} == {(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)}
    assert {order.motto for order in orders} == {"ahead"}
