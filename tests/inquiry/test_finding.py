"""Filters, margins, explanations and comparisons."""

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Language, Refusal
from fleetlog.engine.play import is_action
from fleetlog.inquiry import Annotations, Change, Filter, Modifier, compare, explain
from tests.inquiry.cases import DISPUTE, OVERTURN, TEST, disputed, duel, log_of, skirmish
from tests.support.games import playout, samples, scenario_of, start


@pytest.mark.parametrize(
    ("wanted", "seqs"),
    [
        (Filter(turn=1), [0, 1, 2, 3, 4]),
        (Filter(turn=2, seat="blue"), [5, 6, 7]),
        (Filter(subject="frigates"), [1, 2, 3]),
        (Filter(subject="frigate-4"), [2]),
        (Filter(kinds=frozenset({"break_test_taken"})), [3, 6]),
        (Filter(seat="red", kinds=frozenset({"break_test", "dispute"})), [3, 8]),
        (Filter(subject="B6"), []),
    ],
)
def test_a_filter_finds_what_fits_all_of_it(wanted, seqs):
    assert [f.entry.seq for f in log_of(disputed()).entries() if wanted.fits(f)] == seqs


@pytest.mark.parametrize(
    ("wanted", "hint"),
    [(Filter(seat="green"), "red, blue"), (Filter(kinds=frozenset({"brake_test"})), "break_test")],
)
def test_a_misspelt_filter_is_refused_and_not_just_empty(wanted, hint):
    with pytest.raises(Refusal, match=hint):
        wanted.check(log_of(disputed()))


def test_a_squadron_finds_what_its_models_did_and_suffered():
    match = skirmish()
    match.play("red", {"activate": {"squadron": "a"}})
    match.play("red", {"move": {"model": "a1", "to": [11, 10]}})
    match.play("red", {"attack": {"model": "a1", "weapon": "gun", "target": "b1"}}, [1, 1])
    entries = list(log_of(match).entries())
    assert [f.entry.seq for f in filter(Filter(subject="a").fits, entries)] == [1, 2, 3]
    assert [f.entry.seq for f in filter(Filter(subject="b").fits, entries)] == [3]


def test_an_entry_knows_its_disputes_its_rulings_and_its_subjects():
    match = disputed()
    ruling = match.play("judge", OVERTURN)
    found = log_of(match).entry(TEST)
    assert (found.disputed_in, found.ruled_in) == ([DISPUTE], [ruling.seq])
    assert found.subjects == ["frigates", "frigate-1"]


def test_an_undone_action_says_who_asked_and_who_agreed_until_it_is_redone():
    match = disputed()
    proposal = match.play("blue", {"undo": {"to": 5, "reason": "cocked die"}})
    accepted = match.play("red", {"accept": {"proposal": proposal.seq}})
    undone = {f.entry.seq: f.undone for f in log_of(match).entries() if f.undone}
    assert list(undone) == [6, 7]
    assert (undone[6].seq, undone[6].asked_by, undone[6].agreed) == (
        accepted.seq,
        proposal.actor,
        ("red",),
    )
    assert "blue asked, and red agreed. Reason: “cocked die”" in str(undone[6].text)
    match.play("judge", {"redo": {"reason": "It was flat."}})
    assert not any(found.undone for found in log_of(match).entries())


def test_a_concession_that_a_judge_undid_is_marked():
    match = disputed()
    conceded = match.play("red", {"concede": {}})
    match.play("judge", {"undo": {"to": 7, "reason": "Pressed by mistake."}})
    assert [f.entry.seq for f in log_of(match).entries() if f.undone] == [conceded.seq]


@pytest.mark.parametrize("seed", range(4))
def test_the_undone_actions_are_those_that_the_kernel_says_do_not_stand(seed):
    rules = RULESETS["squadrons"]
    match = start(rules, scenario_of(samples(rules)["referee"]), seed)
    list(playout(match, seed, most=80, whim=1, rewinds=0.3))
    log = log_of(match)
    actions = [found for found in log.entries() if is_action(found.entry.command)]
    assert {found.undone is None for found in actions} == {True, False}
    for found in actions:
        stands = match.game.line.holds(found.entry.seq, lambda seq: match.timeline.at(seq).line)
        assert stands == (found.undone is None)

    stepwise = Annotations()
    for record in match.records:
        stepwise = stepwise.extended(match.codec, [record])
    assert stepwise == log.annotations


def test_a_break_test_is_explained_by_its_rules_modifiers_faces_and_changes():
    working = explain(log_of(disputed()).entry(TEST))
    assert set(working.rules) == {"B6", "B7", "B8", "B11"}
    assert working.modifiers == [
        Modifier(0, "B7", "half_strength", 1),
        Modifier(0, "B8", "out_of_command", 1),
    ]
    assert "on the table" in str(working.sources[0])
    assert Change("squadrons.frigates.broken", False, True) in working.changes


def test_server_dice_are_traced_to_their_numbers_commitment_and_salts():
    rules = RULESETS["squadrons"]
    match = start(rules, scenario_of(samples(rules)["referee"]) | {"dice": "server"})
    match.play("blue", {"salt": {"value": "x"}})
    match.play("red", {"report_loss": {"model": "red-frigate-1", "cause": "destroyed"}})
    measured = {"out_of_command": False, "near_commodore": True}
    match.play("red", {"break_test": {"squadron": "red-frigates", **measured}})
    (source,) = explain(log_of(match).entry(3)).sources
    commitment = match.game.cup.commitment[:12]
    assert str(source) == (
        f"Server dice 0 to 3, from the secret committed to as {commitment}…, salted by blue."
    )
    assert "с № 0 по № 3" in source.render(Language.RU)


def test_a_boarding_bonus_is_a_modifier():
    rules = RULESETS["space"]
    match = start(rules, scenario_of(samples(rules)["carrier-battle"]), 1)
    for entry in playout(match, 3, most=150, whim=0.05):
        fought = [event for event in entry.events if hasattr(event, "attacker")]
        if fought and fought[0].attacker.units == 2:
            first = explain(log_of(match).entry(entry.seq)).modifiers[0]
            assert (first.rule, first.factor, first.amount) == ("9.3", "attacker_bonus", 2)
            return
    pytest.fail("no boarding by two squads was fought")


def test_a_comparison_shows_only_what_differs_in_either_direction():
    match = duel()
    match.play("judge", {"correct": {"reason": "slip", "unit": "anvil", "armour": 9}})
    match.play("judge", {"pause": {"reason": "lunch"}})
    first, last = match.timeline.at(0), match.game
    assert compare(first, last) == [
        Change("units.anvil.armour", 11, 9),
        Change("game.paused", False, True),
    ]
    assert compare(last, first)[0] == Change("units.anvil.armour", 9, 11)
    assert compare(last, last) == []
