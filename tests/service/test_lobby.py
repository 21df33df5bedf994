"""How games stand, and playing one again."""

import pytest

from fleetlog.service import bots
from tests.service.transport.wire import call, eventually

SAMPLES = ["space/invasion", "space/carrier-battle", "squadrons/skirmish", "squadrons/referee"]


def summaries(server, *games, **options):
    return call(server, "LobbyService/SummariseGames", games=games, **options).summaries


def again(server, made, token):
    return call(server, "LobbyService/PlayAgain", game=made.game.id, token=token)


def conceded(admin, name="space/duel"):
    made = admin.create_game(sample=name)
    admin.game(made.game.id, made.tokens.seats["red"]).play({"concede": {}})
    return made


def test_a_summary_says_who_is_awaited_or_who_won(server, admin):
    fresh, over = admin.create_game(sample="space/duel"), conceded(admin)
    admin.game(fresh.game.id, fresh.tokens.seats["red"]).play({"finish": {}})
    playing, ended = summaries(server, fresh.game.id, "absent", over.game.id)
    assert (playing.to_act, playing.to_answer, playing.manages) == (["red"], ["blue"], True)
    assert (ended.result.winner, playing.HasField("result")) == ("blue", False)


def test_a_seat_gets_the_summary_of_its_own_game_only(server, admin):
    mine, other = conceded(admin), conceded(admin)
    token = mine.tokens.seats["blue"]
    (summary,) = summaries(server, mine.game.id, other.game.id, token=token)
    assert (summary.game, summary.seat, summary.manages) == (mine.game.id, "blue", False)
    refused = call(server, "LobbyService/SummariseGames", games=["x"] * 101)
    assert refused.detail.id == "lobby.too_many_games"


@pytest.mark.parametrize("name", SAMPLES)
def test_both_seats_come_to_one_rematch_of_the_same_scenario(server, admin, name):
    made = conceded(admin, name)
    replies = {seat: again(server, made, token) for seat, token in made.tokens.seats.items()}
    (summary,) = summaries(server, made.game.id)
    for seat, reply in replies.items():
        assert admin.game(reply.game, reply.token).read().you.seat == seat
        assert reply == again(server, made, made.tokens.seats[seat])
        assert reply.game == summary.rematch
    first, second = (next(admin.game(game).entries()) for game in (made.game.id, summary.rematch))
    assert first.command == second.command
    assert admin.game(summary.rematch).state() == admin.game(made.game.id).state()


def test_a_spectator_can_follow_a_rematch_but_not_start_or_play_it(server, admin):
    made = conceded(admin)
    assert again(server, made, made.tokens.spectator).detail.id == "rematch.players_only"
    again(server, made, made.tokens.seats["red"])
    reply = again(server, made, made.tokens.spectator)
    assert not admin.game(reply.game, reply.token).read().HasField("you")


def test_only_a_finished_casual_game_of_ones_own_is_played_again(server, admin):
    playing, over = admin.create_game(sample="space/duel"), conceded(admin)
    red = playing.tokens.seats["red"]
    assert again(server, playing, red).detail.id == "rematch.not_over"
    assert again(server, over, red).detail.code == "forbidden"
    fork = call(server, "JudgeService/ForkGame", game=over.game.id, command_id="f")
    assert again(server, fork, fork.tokens.seats["red"]).detail.id == "rematch.not_casual"


def test_the_bot_keeps_its_seat_in_a_rematch_until_it_is_taken_back(server, admin):
    made = conceded(admin)
    call(server, "BotService/SeatBot", game=made.game.id, seat="blue")
    game = again(server, made, made.tokens.seats["red"]).game
    assert summaries(server, game)[0].bots == ["blue"]
    admin.revoke_token(call(server, "BotService/SeatBot", game=game, seat="blue").credential.id)
    again(server, made, made.tokens.seats["red"])
    assert summaries(server, game)[0].bots == []


def test_a_summary_tells_of_a_bot_that_has_failed(server, admin, monkeypatch):
    monkeypatch.setattr(bots, "PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(bots.bot, "choose", lambda *_: 1 / 0)
    made = admin.create_game(sample="space/duel")
    assert not summaries(server, made.game.id)[0].bot_failed
    call(server, "BotService/SeatBot", game=made.game.id, seat="red")
    eventually(lambda: summaries(server, made.game.id)[0].bot_failed)
