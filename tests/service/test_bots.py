"""The server's bot."""

import io
import time

import attrs
import pytest

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Actor, Role, audit
from fleetlog.service import bots
from tests.service.tournaments.test_real_table import TEMPLATE
from tests.service.transport.wire import call, eventually
from tests.support.games import start
from tests.support.servers import connect, serve


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(bots, "PAUSE_SECONDS", 0.001)


def seat_bot(server, made, seat, **options):
    return call(server, "BotService/SeatBot", game=made.game.id, seat=seat, **options)


def against_bot(server, admin):
    """Red's view of a game in which red has made the first move."""
    made = admin.create_game(sample="squadrons/skirmish")
    seat_bot(server, made, "blue")
    red = admin.join(made.game.id, made.tokens.seats["red"])
    red.play(next(red.actions(name="activate")).command)
    return red


def await_reds_turn(red):
    return eventually(lambda: (now := red.read().situation).to_act == ["red"] and now)


def answer_to(seat, command):
    seq = seat.play(command).seq
    return eventually(lambda: list(seat.entries(seq + 1)))[0]


def bots_to_the_end(nodes, admin, **changes):
    made = admin.create_game(sample("space/duel").scenario | changes)
    for node in nodes:
        for seat in made.game.seats:
            seat_bot(node, made, seat)
    game = admin.game(made.game.id)
    eventually(lambda: game.read().game.finished)
    game.export(export := io.BytesIO())
    assert audit(export, RULESETS).ok
    return list(game.entries(1))


@pytest.mark.parametrize("dice", ["server", "table"])
def test_two_bots_finish_a_game_that_passes_its_audit(server, admin, dice):
    entries = bots_to_the_end([server], admin, dice=dice)
    assert any(entry.rolls for entry in entries)
    assert {entry.actor.credential[:4] for entry in entries} == {"bot-"}


def test_two_nodes_on_one_store_make_each_move_once(tmp_path, database, caplog):
    with (
        serve(tmp_path, store=database) as one,
        serve(tmp_path, store=database) as two,
        connect(one) as admin,
    ):
        entries = bots_to_the_end([one, two], admin)
    assert len({entry.actor.credential for entry in entries}) == 2
    assert [entry.command_id for entry in entries] == [f"bot-{e.seq - 1}" for e in entries]
    assert "the bot cannot move" not in caplog.text


def test_seating_salts_at_once_and_seating_again_changes_nothing(server, admin):
    made = admin.create_game(sample="squadrons/skirmish")
    first = seat_bot(server, made, "blue")
    assert admin.game(made.game.id).read().situation.may_salt == ["red"]
    assert seat_bot(server, made, "blue") == first
    assert admin.game(made.game.id).read().game.seq == 1


def test_only_the_games_manager_seats_a_bot_and_only_in_a_real_seat(server, admin):
    made = admin.create_game(sample="squadrons/skirmish")
    stranger = admin.issue_token("organiser").token
    for token in (made.tokens.seats["red"], made.tokens.judge, stranger):
        assert seat_bot(server, made, "blue", token=token).detail.code == "forbidden"
    assert seat_bot(server, made, "green").detail.field == "seat"


def test_the_bot_takes_up_its_turn_after_a_restart(tmp_path, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(bots, "PAUSE_SECONDS", 3600)
        with serve(tmp_path) as server, connect(server) as admin:
            red = against_bot(server, admin)
            ended = red.play({"end_activation": {}}, situation=True)
            assert ended.situation.to_act == ["blue"]
    with serve(tmp_path) as server, connect(server) as admin:
        assert await_reds_turn(admin.game(red.id)).seq > ended.seq


def test_the_bot_agrees_to_undo_and_redo_and_holds_still_between(server, admin, monkeypatch):
    monkeypatch.setattr(bots, "AFTER_UNDO_SECONDS", 3600)
    red = against_bot(server, admin)
    blues_turn = red.play({"end_activation": {}}).seq
    before = await_reds_turn(red)

    undone = answer_to(red, {"undo": {"to": blues_turn}})
    assert undone.events[-1].name == "undone"
    time.sleep(0.2)
    assert red.read().game.seq == undone.seq
    assert answer_to(red, {"redo": {}}).events[-1].name == "redone"
    assert red.read().situation.state == before.state


def test_the_bot_plays_on_a_while_after_an_undo(server, admin, monkeypatch):
    monkeypatch.setattr(bots, "AFTER_UNDO_SECONDS", 0.1)
    red = against_bot(server, admin)
    blues_turn = red.play({"end_activation": {}}).seq
    await_reds_turn(red)
    undone = answer_to(red, {"undo": {"to": blues_turn}})
    assert await_reds_turn(red).seq > undone.seq


def test_the_bot_agrees_to_finish_when_level(server, admin):
    red = against_bot(server, admin)
    answer_to(red, {"finish": {}})
    assert red.read().game.finished


def test_the_bot_declines_to_finish_when_behind(server, admin):
    made = admin.create_game(sample="squadrons/gyros-and-tanks")
    seats = {seat: admin.game(made.game.id, token) for seat, token in made.tokens.seats.items()}
    for step in sample("squadrons/gyros-and-tanks").steps:
        seat, dice = seats[step.pop("by")], step.pop("dice", ())
        seat.play(step, dice)
    scores = seats["red"].read().situation.scores
    behind, ahead = sorted(scores, key=scores.get)
    assert scores[behind] < scores[ahead]
    proposal = seats[ahead].play({"finish": {}}).seq
    seat_bot(server, made, behind)
    answer = eventually(lambda: list(seats[ahead].entries(proposal + 1)))[0]
    assert answer.events[0].name == "proposal_declined"


def test_revoking_its_credential_stops_the_bot_until_it_is_seated_again(server, admin):
    red = against_bot(server, admin)
    (first,) = (held.id for held in admin.tokens(red.id) if held.name == "bot")
    admin.revoke_token(first)
    blues_turn = red.play({"end_activation": {}}).seq
    time.sleep(0.2)
    assert red.read().game.seq == blues_turn
    again = call(server, "BotService/SeatBot", game=red.id, seat="blue").credential.id
    await_reds_turn(red)
    assert next(red.entries(blues_turn + 1)).actor.credential == again != first


def offered_undo(seat):
    return next(seat.actions(name="undo")).command


def test_undo_against_the_bot_goes_back_over_one_of_my_own_actions_at_a_time(
    server, admin, monkeypatch
):
    monkeypatch.setattr(bots, "AFTER_UNDO_SECONDS", 3600)
    red = against_bot(server, admin)
    activated = red.read().situation
    red.play({"end_activation": {}})
    await_reds_turn(red)
    answer_to(red, offered_undo(red))
    assert red.read().situation.state == activated.state

    red.play({"end_activation": {}})
    await_reds_turn(red)
    assert offered_undo(red).common.undo.to == activated.seq


def test_the_bot_accepts_an_amendment_that_reopens_the_game(server, admin):
    made = admin.create_game(TEMPLATE)
    red = admin.join(made.game.id, made.tokens.seats["red"])
    red.play({"report_loss": {"model": "red-1", "cause": "destroyed"}})
    seat_bot(server, made, "blue")
    answer = answer_to(red, {"amend": {"corrections": [{"model": "red-1", "status": "active"}]}})
    assert answer.events[-1].name == "game_reopened"


def test_the_effort_is_kept_until_another_is_asked_for_and_a_rematch_has_it(server, admin):
    made = admin.create_game(sample="space/duel")
    game = admin.game(made.game.id)
    quick, searching = game.seat_bot("blue"), game.seat_bot("blue", effort=1)
    assert "searching" not in quick.id and searching.id.startswith("bot-searching-")
    assert game.seat_bot("blue") == game.seat_bot("blue", effort=1) == searching
    assert seat_bot(server, made, "blue", effort=2).detail.id == "bot.no_such_effort"

    red = made.tokens.seats["red"]
    answer = answer_to(admin.game(game.id, red), {"end_turn": {}})
    assert answer.actor.credential == searching.id
    admin.game(game.id, red).play({"concede": {}})
    rematch = call(server, "LobbyService/PlayAgain", token=red, game=game.id).game
    assert admin.game(rematch).seat_bot("blue").id.startswith("bot-searching-")


def test_the_searching_bot_passes_a_checkpoint_for_each_command_that_it_tries(monkeypatch):
    passed, game = [], start(RULESETS["space"], sample("space/duel").scenario).game
    game = attrs.evolve(game, cup=attrs.evolve(game.cup, commitment=None))

    def checkpoint():
        passed.append(1)
        if len(passed) == 1_000:
            raise TimeoutError

    monkeypatch.setattr(bots, "checkpoint", checkpoint)
    with pytest.raises(TimeoutError):
        bots._next_move(game, [Actor("bot-searching-0", Role.SEAT, "red")])
