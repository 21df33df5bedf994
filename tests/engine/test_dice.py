"""Server dice, table dice and salts."""

import traceback
from collections import Counter

import attrs
import pytest

from fleetlog.engine import Code, DiceNeeded, Refusal, Roll, Throw, audit, commands, events
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import Concede, Note, Pause, Ruling, Salt, Undo, Verdict
from fleetlog.engine.match import actor_named
from fleetlog.engine.play import RulesFault, commitment_to, no_past, rehearse
from fleetlog.engine.play.vault import die
from tests.engine import stranger
from tests.engine.helpers import judge_for, played, refused, scores, secret_of
from tests.support import toy
from tests.support.toy import RULESETS, Correct, Run, Walk, race


def faces(entry):
    return [face for roll in entry.rolls for face in roll.faces]


def test_server_dice_are_numbered_through_the_game_and_follow_from_secret_game_and_salts():
    match = race(goal=1000)
    match.play("blue", Salt("b"))
    match.play("red", Salt("r"))
    rolled = faces(match.play("red", Run(20)))
    later = match.play("blue", Run(20))
    assert later.rolls[0].first == len(rolled)
    rolled += faces(later)
    secret, game, salts = secret_of(0), match.game.terms.id, {"blue": "b", "red": "r"}
    assert rolled == [die(secret, game, salts, n, 6) for n in range(len(rolled))]


def test_each_input_changes_the_dice():
    inputs = [
        (b"s", "g", {"red": "ab"}),
        (b"t", "g", {"red": "ab"}),
        (b"s", "h", {"red": "ab"}),
        (b"s", "g", {"red": "ac"}),
        (b"s", "g", {"reda": "b"}),
        (b"s", "g", {}),
    ]
    assert len({tuple(die(*given, n, 6) for n in range(20)) for given in inputs}) == len(inputs)


def test_a_die_is_fair():
    counts = Counter(die(b"secret", "game", {}, n, 6) for n in range(6_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom passes 20.5 once in a thousand times.
    assert sum((count - 1_000) ** 2 / 1_000 for count in counts.values()) < 20.5


def test_a_die_has_no_modulo_bias():
    # With so many sides, a bare remainder would fall in the first third half of the time.
    low = sum(die(b"secret", "game", {}, n, 3 * 2**62) <= 2**62 for n in range(1_500))
    assert 430 < low < 570


def test_the_server_takes_no_faces():
    with refused(reasons.SERVER_ROLLS, "dice"):
        race().play("red", Run(), [6])


def test_a_rehearsal_uses_no_server_die():
    match = race()
    (moved,), _ = rehearse(match.game, actor_named("red"), Run(2), no_past, (1, 2, 5))
    assert moved.score == 3
    assert match.play("red", Run(2)) == race().play("red", Run(2))


def test_too_few_table_dice_say_what_comes_next():
    match = race(dice="table")
    match.play("blue", Walk())
    with pytest.raises(DiceNeeded) as caught:
        match.play("red", Run(2), [6, 3])
    needed = caught.value
    assert (needed.code, needed.seq) == (Code.DICE_NEEDED, 1)
    assert needed.rolls == (Roll("red", 6, (6, 3), "run", "red", typed_by="red"),)
    assert needed.throw == Throw("red", 1, 6, "sprint", "red")
    assert "red must roll 1D6: red sprints." in str(needed)
    match.play("red", Run(2), [6, 3, 4])
    assert scores(match) == (13, 1)


def test_a_table_roll_records_its_owner_and_who_typed_it():
    (roll,) = race(dice="table").play(judge_for("blue"), Run(), [2]).rolls
    assert (roll.seat, roll.typed_by, roll.first) == ("blue", "judge", None)


@pytest.mark.parametrize(
    ("command", "given", "field"),
    [
        (Run(2), [1, 7], "dice[1]"),
        (Run(2), [0], "dice[0]"),
        (Run(2), [1, 2.5], "dice[1]"),
        (Run(2), [1, 2, 3], "dice"),
        (Walk(), [1], "dice"),
        (Concede(), [1], "dice"),
    ],
)
def test_impossible_and_spare_faces_are_invalid(command, given, field):
    with pytest.raises(Refusal) as caught:
        race(dice="table").play("red", command, given)
    assert (caught.value.code, caught.value.field) == (Code.INVALID, field)


def test_a_seat_that_has_joined_salts_once_and_only_before_the_first_roll():
    match = race()
    match.play("blue", Note("Hello"))
    match.play("red", Walk())
    match.play("red", Salt("r"))
    assert match.game.may_salt == ["blue"]
    with refused(reasons.SALTED_ALREADY):
        match.play("red", Salt("again"))
    match.play("red", Run())
    match.play("judge", Undo(0, "a false start"))
    assert not match.game.may_salt
    with refused(reasons.TOO_LATE_TO_SALT):
        match.play("blue", Salt("b"))
    assert audit(match.export(), RULESETS).unsalted == ["blue"]


def test_no_roll_keeps_a_seat_that_has_not_joined_from_salting():
    match = race(goal=1000)
    match.play("red", Run())
    assert match.game.may_salt == ["blue"]
    match.play("blue", Salt("b"))
    roll = match.play("blue", Run(20)).rolls[0]
    numbers = range(roll.first, roll.first + 20)
    assert [*roll.faces] == [
        die(secret_of(0), match.game.terms.id, {"blue": "b"}, n, 6) for n in numbers
    ]
    match.play("red", Concede())
    assert audit(match.export(), RULESETS).unsalted == ["red", "blue"]
    assert stranger.verify(match.export()) == (match.game.cup.rolled, 0)


def test_in_a_game_of_the_first_release_any_roll_still_ends_the_salting(monkeypatch):
    monkeypatch.setattr(commands, "KERNEL_VERSION", 1)
    match = race()
    match.play("red", Run())
    with refused(reasons.TOO_LATE_TO_SALT):
        match.play("blue", Salt("b"))


def test_table_dice_have_no_secret():
    match = race(dice="table")
    with refused(reasons.NOTHING_TO_SALT):
        match.play("red", Salt("r"))
    match.play("red", Concede())
    assert b"commitment" not in match.export()


def test_the_secret_is_nowhere_until_the_game_ends():
    match, secret = played(finished=False), secret_of(0)
    shown = [match.game, match.state, list(match.actions("red")), audit(match.export(), RULESETS)]
    for command in (Walk(4), Salt("late"), Undo(99), Pause("tea"), {"run": {"count": 0}}):
        with pytest.raises(Refusal) as caught:
            match.play("red", command)
        shown += [vars(caught.value), traceback.format_exception(caught.value)]
    everything = match.export() + match.codec.freeze(match.game) + repr(shown).encode()
    for spelling in (secret, secret.hex().encode(), repr(secret)[2:-1].encode()):
        assert spelling not in everything

    revealed = events.DiceRevealed(commitment_to(secret), secret.hex())
    assert match.play("red", Concede()).events[-1] == revealed


@pytest.mark.parametrize("fault", [ValueError, lambda face: toy.NOT_RACING(seat=face)])
def test_a_rules_failure_after_a_server_die_shows_nothing(fault):
    def failing(state, actor, command, dice):
        (face,) = dice.roll(1, seat="red", purpose="run", subject="red")
        raise fault(f"rolled <{face}>")

    match = race(rules=attrs.evolve(toy.RULES, decide=failing))
    with pytest.raises(RulesFault) as caught:
        match.play("red", Run())
    assert "rolled <" not in "".join(traceback.format_exception(caught.value))
    assert (len(match.records), match.game.cup.rolled) == (1, 0)


def test_a_ruling_cannot_peek_at_a_die_by_failing_after_it():
    corrections = (Correct("red"), Correct("nobody", 1))
    with pytest.raises(RulesFault):
        race().play("judge", Ruling(0, Verdict.OVERTURNED, "a peek", corrections))
