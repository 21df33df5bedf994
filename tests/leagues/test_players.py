import grpc
import pytest

from fleetlog.catalog import sample
from fleetlog.engine import Code
from fleetlog.service.leagues.league import League
from fleetlog.v1.lobby_service_pb2 import PlayAgainRequest
from fleetlog.v1.lobby_service_pb2_grpc import LobbyServiceStub
from tests.leagues.club import DUEL, END_TURN, NAMES, new_club, refusal
from tests.service.helpers import at_once, beside, call, caught_up, exported
from tests.support.servers import connect, serve


def test_one_token_plays_a_players_seat_in_each_of_their_games(club):
    first, second = club.new_game("ann", "bob"), club.new_game("cat", "ann")
    assert club.game(first, "ann").play(END_TURN).actor.seat == "red"
    assert refusal(club.game(second, "ann").play, END_TURN).code is Code.ILLEGAL
    club.game(second, "cat").play(END_TURN)
    assert club.game(second, "ann").play(END_TURN).actor.seat == "blue"


def test_a_player_reads_only_their_own_games_and_public_ones(club, server):
    own, private = club.new_game("ann", "bob"), club.new_game("bob", "cat")
    public = club.new_game("bob", "cat", public=True)
    assert refusal(club.game(private, "ann").read).id == "server.other_game"
    assert not club.game(public, "ann").read().HasField("you")
    assert refusal(club.game(public, "ann").play, END_TURN).id == "server.other_game"
    assert club.game(own, "ann").read().you.seat == "red"
    with connect(server, club.tokens["ann"]) as ann:
        assert {game.id for game in ann.games()} == {own, public}


def test_the_same_id_in_another_league_is_another_player(club, server, admin):
    with new_club(server, admin) as other:
        game = other.new_game("ann", "bob")
        other.league().rename("Another Ann", player="ann")
    assert refusal(club.game(game, "ann").read).id == "server.other_game"
    assert club.league("ann").player().player.name == NAMES["ann"]


def test_a_player_does_not_get_the_seat_of_a_tournaments_player_with_the_same_id(club):
    entrants = [{"id": "ann"}, {"id": "bob"}]
    template = sample("space/duel").scenario
    cup = club.organiser.create_tournament({"players": entrants, "template": template})
    cup.submit({"pair_round": {}})
    [table] = club.organiser.games(tournament=cup.id)
    assert refusal(club.game(table.id, "ann").read).id == "server.other_game"
    assert (
        refusal(club.organiser.tournament(cup.id, club.tokens["ann"]).read).code is Code.FORBIDDEN
    )


@pytest.mark.parametrize(
    ("players", "told"),
    [
        ({"red": "zed"}, ("league.no_such_player", "players.red")),
        ({"red": "ann", "blue": "ann"}, ("league.two_seats", "players")),
        ({"green": "ann"}, ("game.no_such_seat", "players")),
    ],
)
def test_a_game_is_not_made_with_a_seating_that_cannot_be(club, players, told):
    refused = refusal(club.organiser.create_game, DUEL, players=players)
    assert (refused.id, refused.field) == told
    assert list(club.organiser.games()) == []


def test_a_retry_of_a_game_must_seat_the_same_players(club):
    assert club.new_game(command_id="once") == club.new_game(command_id="once")
    assert refusal(club.new_game, "bob", "ann", command_id="once").code is Code.ID_REUSED


def test_registering_again_changes_nothing_and_gives_the_same_token(club):
    again = club.league().register("ann", "Someone else")
    assert (again.player.name, again.token) == (NAMES["ann"], club.tokens["ann"])


def test_players_come_a_page_at_a_time_or_by_their_ids(club):
    first = call(club.organiser.line, "ListLeaguePlayers", page_size=2)
    rest = call(club.organiser.line, "ListLeaguePlayers", page_token=first.next_page_token)
    assert [[each.id for each in page.players] for page in (first, rest)] == [
        ["ann", "bob"],
        ["cat"],
    ]
    assert rest.next_page_token == ""
    assert [each.name for each in club.league("bob").players(["cat", "zed"])] == [NAMES["cat"]]
    assert refusal(list, club.league().players(["ann"] * 501)).id == "league.too_many_ids"


def test_a_player_sees_the_others_names_but_nothing_of_their_tokens(club):
    seen = {each.id: each.HasField("credential") for each in club.league("ann").players()}
    assert seen == {"ann": True, "bob": False, "cat": False}
    assert club.league("ann").player("bob").token == ""


def test_who_may_do_what_to_a_player(club, server, admin):
    made = club.organiser.create_game(DUEL)
    with new_club(server, admin) as other:
        stranger = other.organiser.line.token
    callers = {
        "admin": None,
        "organiser": club.organiser.line.token,
        "ann": club.tokens["ann"],
        "bob": club.tokens["bob"],
        "another organiser": stranger,
        "another league's ann": other.tokens["ann"],
        "seat": made.tokens.seats["red"],
        "judge": admin.issue_token("judge").token,
    }
    managers = {"admin", "organiser"}
    calls = [
        (lambda league: league.player("ann"), managers | {"ann", "bob"}),
        (lambda league: list(league.players()), managers | {"ann", "bob"}),
        (lambda league: league.rename("Ann", player="ann"), managers | {"ann"}),
        (lambda league: league.erase("ann"), managers | {"ann"}),
        (lambda league: league.register("dan"), managers),
        (lambda league: league.replace_token("cat"), managers),
    ]
    for act, allowed in calls:
        for who, token in callers.items():
            league = admin.league(token, league=club.id)
            if who in allowed:
                act(league)
            else:
                assert refusal(act, league).code is Code.FORBIDDEN, who
        with connect(server, None) as nobody:
            assert refusal(act, nobody.league()).code is Code.UNAUTHENTICATED
    assert refusal(admin.league(league="nobody").register, "dan").id == "league.not_found"


def test_a_player_is_no_organiser(club, server):
    game = club.new_game()
    with connect(server, club.tokens["ann"]) as ann:
        assert refusal(ann.create_game, DUEL).id == "server.wrong_role"
        assert refusal(ann.issue_token, "judge", game=game).id == "server.wrong_role"
        assert refusal(ann.revoke_token, ann.who_am_i().id).id == "server.wrong_role"
        assert refusal(list, ann.disputes()).code is Code.FORBIDDEN


def test_revoking_a_token_ends_its_watches_and_only_its_organiser_may(club, server, admin):
    game = club.game(club.new_game(), "ann")
    watch, credential = caught_up(game), club.league().player("ann").player.credential.id
    with new_club(server, admin) as other:
        assert refusal(other.organiser.revoke_token, credential).code is Code.FORBIDDEN
    club.organiser.revoke_token(credential)
    with pytest.raises(grpc.RpcError) as ended:
        next(watch)
    assert ended.value.code() is grpc.StatusCode.UNAUTHENTICATED
    assert club.league().register("ann").token == ""


def test_a_new_token_plays_the_old_ones_games_and_the_old_one_does_not(club):
    game = club.new_game()
    club.game(game, "ann").play(END_TURN)
    club.game(game, "bob").play(END_TURN)
    new = club.league().replace_token("ann").token
    assert refusal(club.game(game, "ann").read).id == "server.bad_token"
    assert club.organiser.game(game, new).play(END_TURN).actor.seat == "red"


def test_a_late_retry_of_a_replacement_revokes_nothing(club):
    league = club.league()
    first = league.replace_token("ann", command_id="first").token
    assert league.replace_token("ann", command_id="first").token == first
    second = league.replace_token("ann", command_id="second").token
    assert league.replace_token("ann", command_id="first").token == second != first
    assert club.organiser.league(second).player().player.id == "ann"


def test_replacements_at_once_leave_one_token(club, admin):
    at_once(*[lambda: club.league().replace_token("ann")] * 6)
    working = [each.id for each in admin.tokens() if each.seat == "ann" and not each.revoked_by]
    assert working == [club.league().player("ann").player.credential.id]


def test_a_replacement_that_was_cut_short_is_finished_by_its_retry(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(League, "make_latest", lambda *_: 1 / 0)
        assert refusal(club.league().replace_token, "ann", command_id="one").code is Code.INTERNAL
    new = club.league().replace_token("ann", command_id="one").token
    assert club.organiser.league(new).player().player.id == "ann"


def test_a_token_whose_record_is_damaged_can_be_replaced(club, tmp_path):
    with beside(tmp_path / "data") as db:
        db.execute("UPDATE credentials SET issued = 1 WHERE seat = 'ann'")
    assert [each.id for each in club.league().players()] == list(NAMES)
    assert club.league().replace_token("ann").token


def test_no_name_or_id_of_a_player_is_in_a_games_log(club):
    club.league().register("player-4711", "Zed Sample")
    game = club.organiser.game(club.new_game("player-4711", "bob"))
    club.organiser.game(game.id, club.league().player("player-4711").token).play(END_TURN)
    log = exported(game)
    assert b"end_turn" in log and b"Zed" not in log and b"4711" not in log


def test_an_erased_name_is_in_none_of_the_servers_files(tmp_path):
    def files_with_the_name():
        files = (path for path in tmp_path.rglob("*") if path.is_file())
        return {path.parent.name for path in files if NAMES["ann"].encode() in path.read_bytes()}

    with (
        serve(tmp_path / "data", backups=tmp_path / "backups") as server,
        connect(server) as admin,
        new_club(server, admin) as club,
    ):
        game = club.new_game()
        admin.take_backup()
        assert files_with_the_name() == {"data", "backups"}
        assert club.league("ann").erase().name == ""
        assert files_with_the_name() == set()
        assert club.game(game, "ann").play(END_TURN).seq == 1


@pytest.mark.parametrize("name", ["", "  ", "x" * 65, "a\0b"])
def test_a_name_that_cannot_be_shown_is_refused_and_the_old_one_stays(club, name):
    assert refusal(club.league("ann").rename, name).field == "name"
    assert club.league("ann").player().player.name == NAMES["ann"]


def test_a_rematch_is_not_forced_on_a_leagues_player(club):
    game = club.game(club.new_game(), "ann")
    game.play({"concede": {}})
    again = LobbyServiceStub(game.line.channel).PlayAgain
    assert (
        refusal(game.line.call, again, PlayAgainRequest(game=game.id)).id == "rematch.by_challenge"
    )


def test_a_player_erases_their_name_only_so_often_and_the_organiser_always_can(tmp_path):
    with (
        serve(tmp_path, limits={"erase_rate": 1}) as server,
        connect(server) as admin,
        new_club(server, admin) as club,
    ):
        ann = club.league("ann")
        ann.erase()
        ann.rename("Ann again")
        assert refusal(ann.erase).id == "server.too_many_erasures"
        assert club.league("bob").erase().name == ""
        assert [club.league().erase(player).name for player in ("ann", "cat")] == ["", ""]
