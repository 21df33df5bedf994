"""The same faces under corrected facts."""

from fractions import Fraction

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Refusal
from fleetlog.inquiry import compare, what_if
from tests.inquiry.cases import DISPUTE, TEST, disputed, log_of, skirmish
from tests.support.games import playout, samples, scenario_of, start

WITH_COMMODORE = {"near_commodore": True}


def tried(match, seq, fields, **options):
    return what_if(match.codec, log_of(match).entry(seq), fields, **options)


def is_broken(alternative, squadron="frigates"):
    return alternative.game.state.squadrons[squadron].broken


def test_two_successes_pass_once_the_squadron_is_in_command():
    match = disputed()
    answer = tried(match, TEST, {"out_of_command": False})
    assert [roll.faces for roll in answer.rolls] == [(4, 5, 2)]
    assert not is_broken(answer.alternative)
    assert answer.uncounted == 0


def test_a_missing_die_gives_the_chance_of_each_outcome_given_the_faces_rolled():
    answer = tried(disputed(), TEST, WITH_COMMODORE)
    assert (answer.alternative, answer.missing.count, answer.missing.sides) == (None, 1, 6)
    assert {is_broken(way.example): way.chance for way in answer.possibilities} == {
        True: Fraction(1, 2),
        False: Fraction(1, 2),
    }
    assert answer.uncounted == 0


@pytest.mark.parametrize(("face", "broken"), [(3, True), (4, False)])
def test_further_faces_settle_it(face, broken):
    assert is_broken(tried(disputed(), TEST, WITH_COMMODORE, dice=[face]).alternative) is broken


def test_faces_that_a_smaller_pool_does_not_need_are_spare():
    answer = tried(disputed(), 6, {"near_commodore": False})
    assert ([roll.faces for roll in answer.rolls], answer.spare) == ([(1, 3, 2)], [6])
    assert is_broken(answer.alternative, "cruisers")


def test_endless_sixes_leave_a_small_chance_uncounted():
    match = disputed(until=TEST, options={"mode": "referee", "break_dice": "exploding"})
    answer = tried(match, TEST, WITH_COMMODORE)
    chances = {is_broken(way.example): way.chance for way in answer.possibilities}
    assert chances[True] == Fraction(1, 2) == chances[False] + answer.uncounted
    assert 0 < answer.uncounted < Fraction(1, 100_000)


def test_where_the_rules_measure_a_corrected_position_changes_the_test():
    match = skirmish(gap=20)
    match.play("blue", {"report_loss": {"model": "b3", "cause": "destroyed"}})
    match.play("blue", {"break_test": {"squadron": "b"}}, [4, 1, 1])
    assert match.game.state.squadrons["b"].broken
    answer = tried(match, 2, {}, corrections=[{"model": "b2", "at": [12, 12]}])
    assert not is_broken(answer.alternative, "b")


def test_a_smaller_pool_shifts_no_faces_into_another_roll():
    match = skirmish(counter=2)
    match.play("red", {"activate": {"squadron": "a"}})
    match.play("red", {"attack": {"model": "a1", "weapon": "gun", "target": "b1"}}, [1, 2, 4, 5])
    answer = tried(match, 2, {}, corrections=[{"model": "b1", "hull": 1}])
    assert [(roll.purpose, roll.faces) for roll in answer.rolls] == [
        ("counter", (1,)),
        ("attack", (4, 5)),
    ]


def test_a_correction_that_the_rules_forbid_is_answered_with_their_refusal():
    refusal = tried(disputed(), TEST, {"squadron": "flagship"}).refusal
    assert refusal.code == "illegal" and refusal.marks


@pytest.mark.parametrize(
    ("seq", "fields", "cause"),
    [(DISPUTE, {}, "dispute"), (0, {}, "create"), (TEST, {"out_of_comand": 1}, "out_of_command")],
)
def test_a_malformed_question_is_refused(seq, fields, cause):
    with pytest.raises(Refusal, match=cause):
        tried(disputed(), seq, fields)


@pytest.mark.parametrize("sample", ["squadrons/skirmish", "space/carrier-battle"])
def test_with_nothing_corrected_every_action_comes_out_as_it_did(sample):
    ruleset, name = sample.split("/")
    match = start(RULESETS[ruleset], scenario_of(samples(RULESETS[ruleset])[name]))
    assert any(entry.rolls for entry in list(playout(match, 1, most=60, whim=0.1)))
    for found in log_of(match).entries(1):
        answer = what_if(match.codec, found, {})
        assert (compare(found.after, answer.alternative.game), answer.spare) == ([], [])
