"""A command can be called back until it arrives, and its sender learns which it was."""

from functools import partial

from fleetlog.engine import Code
from tests.service import helpers as h


def test_a_cancelled_command_is_refused_when_it_comes_late(race):
    head = race.red.read().game.seq
    assert race.red.cancel("slow") is None
    with h.refused(Code.ID_REUSED, "cancelled before it arrived"):
        race.red.play(h.WALK, command_id="slow")
    assert race.red.read().game.seq == head


def test_a_command_that_has_arrived_stands_and_can_still_be_retried(race):
    entry = race.red.play(h.WALK, command_id="quick")
    assert race.red.cancel("quick") == entry.seq
    assert race.red.play(h.WALK, command_id="quick") == entry


def test_nobody_cancels_the_command_of_another(race):
    race.blue.cancel("same")
    assert race.red.play(h.WALK, command_id="same").command_id == "same"


def test_in_a_race_with_its_command_a_cancellation_tells_the_truth(race):
    for name in map(str, range(20)):
        play = partial(race.red.play, h.NOTE, command_id=name)
        _, told = h.at_once(play, partial(race.red.cancel, name))
        logged = {entry.command_id: entry.seq for entry in race.red.entries()}
        assert told == logged.get(name)


def test_a_round_that_was_cancelled_is_not_paired(admin):
    cup = admin.create_tournament({"players": [{"id": "a"}, {"id": "b"}]})
    assert cup.log.cancel("pair") is None
    with h.refused(Code.ID_REUSED):
        cup.submit({"pair_round": {}}, command_id="pair")
    assert cup.read().tournament.round == 0
